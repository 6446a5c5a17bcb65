import { EventHub } from '@directors/kit';
import type { InteractionDirectorOptions, LineOfSight } from './api/director';
import type { InteractionEvents } from './api/events';
import type { Executor } from './api/requests';
import { IdMap } from './id-map';
import { Ledger } from './ledger';
import type { PlayerHand } from './player-hand';
import type { RegisteredTarget } from './registered-target';
import { SpatialIndex } from './spatial-index';
import { Visits } from './visits';

const DEFAULT_RANGE = 3;

/** The state that one Director's targets and hands share. */
export class World {
  readonly hub: EventHub<InteractionEvents>;
  readonly lineOfSight: LineOfSight | undefined;
  readonly defaultRange: number;

  readonly targets = new IdMap<RegisteredTarget>();
  index = new SpatialIndex<RegisteredTarget>();
  readonly players = new Map<string, PlayerHand>();
  /** The values of `players`. It is replaced and never changed, since a listener may add or remove one mid-frame. */
  hands: readonly PlayerHand[] = [];
  ledger = new Ledger();
  visits = new Visits();

  /** The last is in force. Each is wrapped, so that setting one function twice gives two undos. */
  executors: readonly { readonly run: Executor }[] = [];
  /** Replaced and never changed, as `hands` is. */
  frameListeners: readonly (() => void)[] = [];
  /** The ids of the targets whose commands are with the executor. */
  readonly executing = new Set<string>();
  /** Whether a condition or the line-of-sight port is running. */
  asking = false;

  constructor({ onError, lineOfSight, defaultRange = DEFAULT_RANGE }: InteractionDirectorOptions) {
    this.hub = new EventHub(onError);
    this.lineOfSight = lineOfSight;
    this.defaultRange = defaultRange;
  }
}
