export type {
  DirectorError,
  ErrorHandler,
  LoadRefusal,
  LoadResult,
  PreparedLoad,
  Saveable,
  SaveData,
  Unsubscribe,
  Watchable,
} from '@directors/kit';
export { LIMITS } from './limits';
export type { Connection, Plugin, Problem, RouteInfo, RouteTaken, Seat, Wiring } from './plugin/contract';
export { type Adapter, definePlugin, type GamePluginDefinition, type PlayerPluginDefinition } from './plugin/define';
export type { Link, LiveConnection } from './plugin/lifetime';
export { createState, type State, type StateEvents, type StateOptions } from './state';
