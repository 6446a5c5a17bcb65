import type { EventName } from '@directors/kit';
import type { DialogueEvents, EndReason, SessionEvent } from './events';
import type { Ledger } from './ledger';
import type { DialogueContext, OnLoad } from './ports';
import type { Value } from './program';
import type { Step } from './script';
import { ledgerOf, type Stage } from './stage';
import { NONE } from './value';
import type { DialogueView, UnavailableReason } from './view';

/** A step with all that was worked out on reaching it, so that nothing is evaluated or rolled twice. */
export interface Reached {
  readonly step: Step;
  readonly values: readonly Value[];
  /** Whether the player had seen this line, or picked this choice, before. */
  readonly seen?: boolean | undefined;
  /** The random numbers behind a line or choice, which are used again if it is evaluated again. */
  readonly draws?: readonly number[] | undefined;
  readonly reason?: UnavailableReason | undefined;
  readonly chance?: number | undefined;
}

/** Where a conversation stands: at a command if it has one, else at its choices if it has any, else at its line. */
export interface Position {
  step: Step;
  /** The detours that have not returned. */
  callers: Step[];
  line: Reached | undefined;
  choices: readonly Reached[];
  command: Reached | undefined;
}

/** Who takes part in a conversation. */
export type Cast = Omit<DialogueContext, 'signal'>;

/** What an expression is evaluated for: a conversation, or a question from outside one. */
export class Asker {
  readonly context: DialogueContext;
  /** Steps since the last output. */
  spent = 0;
  /** How many node groups are being asked whether they have content, one by the conditions of another. */
  asking = 0;
  /** The nodes entered shortly before the step budget runs out. */
  loop: Set<string> | undefined;
  /** Where set, random numbers come from here while it lasts, and new ones are added to it. */
  draws: number[] | undefined;
  drawn = 0;
  // Made on first use: few commands read the signal, and making one costs more than several steps.
  #controller: AbortController | undefined;
  #aborted = false;

  constructor(
    readonly stage: Stage,
    cast: Cast,
    /** The player's own ledger. */
    public own: Ledger,
  ) {
    const asker = this;
    this.context = {
      ...cast,
      get signal(): AbortSignal {
        asker.#controller ??= new AbortController();
        if (asker.#aborted) asker.abort();
        return asker.#controller.signal;
      },
    };
  }

  abort(): void {
    this.#aborted = true;
    this.#controller?.abort();
  }

  /** The ledger that holds this variable, or the tallies of the node with this title. */
  ledgerFor(name: string): Ledger {
    return this.stage.isPerPlayer(name) ? this.own : this.stage.shared;
  }
}

/** One run through the script for one player. */
export class Conversation extends Asker implements Position {
  callers: Step[] = [];
  line: Reached | undefined;
  choices: readonly Reached[] = NONE;
  command: Reached | undefined;
  /** The seconds left of a `<<wait>>`. */
  remaining: number | undefined;
  /** What the pending command declared. */
  onLoad: OnLoad | undefined;
  /** True while there are steps to take without the player or the game. */
  flowing = false;
  /** True while the director is at work on it, and so while any port runs. */
  busy = false;
  ended = false;
  /** The owner's view. */
  view: DialogueView | undefined;
  /** The same view in other languages, made on demand. */
  translations: Map<string, DialogueView> | undefined;

  constructor(
    stage: Stage,
    cast: Cast,
    public audience: readonly string[],
    readonly headless: boolean,
    public step: Step,
  ) {
    super(stage, cast, ledgerOf(stage, cast.player));
  }

  /** Raises an event about this conversation. */
  emit<Name extends EventName<DialogueEvents>>(
    name: Name,
    fields: Omit<DialogueEvents[Name], keyof SessionEvent>,
  ): void {
    const { hub } = this.stage;
    if (!hub.wants(name)) return;
    const { sessionId, player } = this.context;
    hub.emit(name, { sessionId, player, ...fields } as unknown as DialogueEvents[Name]);
  }

  /** Lists it among those under way, and engages its participants. */
  open(): void {
    const { conversations, engaged, sharedParticipants } = this.stage;
    conversations.set(this.context.sessionId, this);
    for (const id of Object.values(this.context.participants)) if (!sharedParticipants.includes(id)) engaged.add(id);
  }

  /** Undoes `open`, and calls nobody. */
  close(): void {
    const { conversations, engaged, hub } = this.stage;
    this.ended = true;
    this.flowing = false;
    conversations.delete(this.context.sessionId);
    for (const id of Object.values(this.context.participants)) engaged.delete(id);
    hub.invalidate();
  }

  /** Ends it, unless it has ended. The caller holds the hub. */
  finish(reason: EndReason): void {
    if (this.ended) return;
    this.close();
    this.emit('ended', { reason });
    this.abort();
  }
}
