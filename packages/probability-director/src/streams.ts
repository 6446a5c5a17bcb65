import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { keyOf, Ledger, type Owner } from './ledger';

/** What a stream serves. Two streams of different kinds are independent even where their ids are the same. */
export const STREAM_KINDS = ['named', 'check', 'table', 'bag', 'streak'] as const;

/** One of `STREAM_KINDS`. */
export type StreamKind = (typeof STREAM_KINDS)[number];

/** Where a sequence stands. A call that may fail draws on a clone, and stores it here once it has succeeded. */
export interface Stream {
  generator: RandomGenerator;
}

/** A stream in a save. */
export type SavedStream = Owner & { readonly kind: StreamKind; readonly state: readonly number[] };

/** A seed that nobody can guess. */
export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');
}

/** All the streams of one seed. Each begins when it is first asked for. */
export class Streams {
  private readonly ledgers = new Map(STREAM_KINDS.map((kind) => [kind, new Ledger<Stream>()]));
  /** Spares each roll the making of a ledger's key. */
  private readonly byName = new Map<string, Stream>();

  constructor(
    readonly seed: number | string,
    saved: readonly SavedStream[] = [],
  ) {
    for (const { kind, state, ...owner } of saved) {
      this.ledger(kind).set(owner, { generator: xoroshiro128plusFromState(state) });
    }
  }

  named(name: string): Stream {
    let stream = this.byName.get(name);
    if (!stream) {
      stream = this.of('named', { id: name });
      this.byName.set(name, stream);
    }
    return stream;
  }

  of(kind: StreamKind, owner: Owner): Stream {
    let stream = this.ledger(kind).get(owner);
    if (!stream) {
      stream = { generator: xoroshiro128plusFromState(this.firstState(kind, owner)) };
      this.ledger(kind).set(owner, stream);
    }
    return stream;
  }

  reset(name: string): void {
    this.byName.delete(name);
    this.ledger('named').delete({ id: name });
  }

  removeActor(actor: string): void {
    for (const ledger of this.ledgers.values()) ledger.removeActor(actor);
  }

  /** Leaves out the streams that have not moved, so that a call that failed leaves no trace in a save. */
  save(): SavedStream[] {
    return STREAM_KINDS.flatMap((kind) =>
      this.ledger(kind)
        .entries()
        .map(([owner, { generator }]) => ({ kind, ...owner, state: generator.getState() }))
        .filter((stream) => this.firstState(kind, stream).some((word, i) => word !== stream.state[i])),
    );
  }

  private ledger(kind: StreamKind): Ledger<Stream> {
    return this.ledgers.get(kind) as Ledger<Stream>;
  }

  private firstState(kind: StreamKind, owner: Owner): number[] {
    return hash128(`${kind}${keyOf(owner)}${this.seed}`);
  }
}

const LANE_MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** pure-rand does not mix its seeds, so neighbouring ones would give neighbouring rolls. Saves depend on this hash. */
function hash128(text: string): number[] {
  return LANE_MULTIPLIERS.map((multiplier, lane) => {
    let word = multiplier;
    for (let i = 0; i < text.length; i++) word = scramble(Math.imul(word ^ text.charCodeAt(i), multiplier));
    // A state of four zeros would give zeros for ever.
    return lane === 0 ? word | 1 : word;
  });
}

/** MurmurHash3's finaliser: each bit in flips about half of the bits out. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
