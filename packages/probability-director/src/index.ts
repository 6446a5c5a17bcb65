export type {
  DirectorError,
  ErrorHandler,
  LoadRefusal,
  LoadResult,
  LocalizedText,
  Observer,
  PreparedLoad,
  Refusal,
  Result,
  Saveable,
  SaveData,
  Success,
  Text,
  Unsubscribe,
  Watchable,
} from '@directors/kit';
export type {
  ActorOptions,
  DrawOptions,
  OddsOptions,
  ProbabilityDirector,
  ProbabilityEvents,
  ProbabilitySnapshot,
  RollOptions,
} from './api';
export type {
  AppliedModifier,
  Check,
  CheckDefinition,
  Criticals,
  Modifier,
  ModifierPort,
  RetryPolicy,
} from './checks/definition';
export type { CheckRecord } from './checks/record';
export type {
  CheckOutcome,
  CheckPreview,
  CheckRefusalReason,
  CheckRequest,
  CheckResult,
  CheckSide,
  CheckTarget,
  Contestant,
  Opponent,
  RolledSide,
  RollMode,
} from './checks/request';
export type { NamedValues, Roll, RolledDie } from './dice/result';
export type { NotationError } from './dice/scanner';
export { createProbabilityDirector } from './director';
export { LIMITS } from './limits';
export type { LogEntry, Plotted, RollReport } from './log';
export type { Odds, OddsTable, Outcome } from './odds/odds';
export type { ProbabilityOptions } from './options';
export type { RandomStream } from './random-stream';
export type { ProbabilityLoadReport } from './save';
export type { BagDraw, BagItem, BagOdds } from './streaks/bag';
export type { PityStreak, PseudoRandomStreak, StreakDefinition, StreakPreview, StreakTry } from './streaks/streak';
export type { DrawContext, TableCondition, TableDefinition, TableEntry } from './tables/definition';
export type { DrawResult, Drop, ItemOdds, Loot, TableOdds } from './tables/result';
