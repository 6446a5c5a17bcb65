export type {
  DirectorError,
  ErrorHandler,
  Json,
  JsonObject,
  LoadRefusal,
  LoadResult,
  LocalizedText,
  Observer,
  Point,
  PreparedLoad,
  Saveable,
  SaveData,
  Text,
  Unsubscribe,
  Watchable,
} from '@directors/kit';
export {
  type ActiveMode,
  type Camera,
  type Condition,
  type ConditionAnswer,
  type ConditionContext,
  type OptionDefinition,
  type PlayerSettings,
  type Pointer,
  type Pose,
  type Shape,
  SLOTS,
  type Slot,
  type TargetDefinition,
  type TargetingMode,
} from './api/definitions';
export type { InteractionDirector, InteractionDirectorOptions, LineOfSight } from './api/director';
export type { CancelReason, InteractionEvents } from './api/events';
export type { Hand } from './api/hand';
export type {
  DisabledReason,
  Executor,
  InteractionCommand,
  InteractionRefusal,
  InteractionRequest,
  InteractionResult,
  InteractionSuccess,
  RefusalReason,
} from './api/requests';
export type { InteractionLoadReport, InteractionSaveState, SavedEntry, SavedTarget, SavedUsage } from './api/saves';
export type { Candidate, Focus, Hold, InteractionSnapshot, PlayerSnapshot, ResolvedOption, Verdict } from './api/state';
export type { Target } from './api/target';
export { createInteractionDirector } from './director';
export { LIMITS } from './limits';
