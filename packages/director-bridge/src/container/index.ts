export type { DirectorError, ErrorHandler, Unsubscribe, Watchable } from '@directors/kit';
export type { Plugin, Problem } from '../plugin/contract';
export { composeDirectors } from './compose';
export type {
  Game,
  GameEvents,
  GameOptions,
  GameSnapshot,
  Owned,
  Player,
  PlayerOptions,
  PluginInfo,
  Resolved,
  Scope,
  ScopeInfo,
  Tokens,
} from './contract';
export { type Token, token } from './tokens';
