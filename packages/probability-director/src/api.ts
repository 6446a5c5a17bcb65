import type { Result, Saveable, Watchable } from '@directors/kit';
import type { Check } from './checks/definition';
import type { CheckRecord } from './checks/record';
import type { CheckOutcome, CheckPreview, CheckRequest, CheckResult, CheckTarget } from './checks/request';
import type { NamedValues, Roll } from './dice/result';
import type { LogEntry, RollReport } from './log';
import type { Odds } from './odds/odds';
import type { RandomStream } from './random-stream';
import type { ProbabilityLoadReport } from './save';
import type { BagDraw, BagOdds } from './streaks/bag';
import type { StreakPreview, StreakTry } from './streaks/streak';
import type { DrawContext } from './tables/definition';
import type { DrawResult, Loot, TableOdds } from './tables/result';

/** What `odds` takes beside the notation. */
export interface OddsOptions {
  /** The numbers for each `@name` in the notation. */
  readonly values?: NamedValues;
}

/** What `roll` takes beside the notation. */
export interface RollOptions extends OddsOptions {
  /** The stream to draw on. `'default'` by default. */
  readonly stream?: string;
}

/** What `draw` takes beside the table. */
export interface DrawOptions extends DrawContext {
  /** A named stream to draw on. By default each table and actor has its own. */
  readonly stream?: string;
}

/** Whose bag or streak is meant. With no actor, it is the one that everybody shares. */
export interface ActorOptions {
  readonly actor?: string;
}

/** Each event's name and payload. */
export interface ProbabilityEvents {
  rolled: RollReport;
  checkResolved: CheckOutcome;
  checkReopened: { readonly check: string; readonly actor: string; readonly subject?: string };
  drawn: Loot;
  bagDrawn: BagDraw;
  streakTried: StreakTry;
  actorRemoved: { readonly actor: string };
  loaded: ProbabilityLoadReport;
}

/** The public state. */
export interface ProbabilitySnapshot {
  readonly seed: number | string;
  /** The defined checks. */
  readonly checks: readonly Check[];
  /** The ids of the defined tables. */
  readonly tables: readonly string[];
  /** The ids of the defined shuffle bags. */
  readonly bags: readonly string[];
  /** The ids of the defined streaks. */
  readonly streaks: readonly string[];
  /** Who has tried which check. */
  readonly records: readonly CheckRecord[];
  /** Recent results, the oldest first. It is not saved, and a load empties it. */
  readonly log: readonly LogEntry[];
}

/** Dice, checks, loot and streaks on seeded streams. No call needs `this`. An id that is not defined throws. */
export interface ProbabilityDirector
  extends Watchable<ProbabilityEvents, ProbabilitySnapshot>,
    Saveable<ProbabilityLoadReport> {
  /** Rolls dice notation, such as `4d6kh3`. */
  roll(notation: string, options?: RollOptions): Roll;
  /** Computes the odds of dice notation. It draws nothing. */
  odds(notation: string, options?: OddsOptions): Odds;
  /** The stream with this name, for plain random numbers. They raise no event, and are not logged. */
  stream(name?: string): RandomStream;
  /** Forgets a named stream, so that it leaves the save and starts again from its beginning. */
  resetStream(name: string): void;

  /** The ids of the defined checks. */
  readonly checkIds: readonly string[];
  /** The chance and the modifiers that `resolveCheck` would use now. It draws nothing. */
  previewCheck(check: string, request: CheckRequest): CheckPreview;
  /** Rolls a check, unless its retry policy refuses. */
  resolveCheck(check: string, request: CheckRequest): CheckResult;
  /** What is remembered of an actor's attempts, or `undefined` if there were none since it was last reopened. */
  getCheckRecord(check: string, target: CheckTarget): CheckRecord | undefined;
  /** Forgets an actor's attempts, so that the check can be tried afresh, with new dice. */
  reopenCheck(check: string, target: CheckTarget): Result<unknown, 'not-attempted'>;

  /** Draws from a loot table. */
  draw(table: string, options?: DrawOptions): DrawResult;
  /** Computes the chance of each item in one draw. It draws nothing. */
  tableOdds(table: string, context?: DrawContext): TableOdds;

  /** Takes the next item from a shuffle bag. */
  drawBag(bag: string, options?: ActorOptions): BagDraw;
  /** What may come next from a shuffle bag. It draws nothing. */
  previewBag(bag: string, options?: ActorOptions): readonly BagOdds[];
  /** Tries a pity counter or a pseudo-random distribution. */
  tryStreak(streak: string, options?: ActorOptions): StreakTry;
  /** The chance of the next try. It draws nothing. */
  previewStreak(streak: string, options?: ActorOptions): StreakPreview;

  /** Forgets an actor's attempts, bags, streaks and streams. The same id would then roll the same dice again. */
  removeActor(actor: string): void;
  /** Drops every listener. Reads still work, and changes throw `disposed`. */
  dispose(): void;
}
