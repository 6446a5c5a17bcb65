import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import * as z from 'zod/mini';
import { assertOptionalId, lookUp } from '../arguments';
import { ownerOf } from '../ledger';
import { define, type ProbabilityOptions } from '../options';
import type { Core } from '../state';
import { solveConstant } from './pseudo-random';

/** A chance that is certain by some try, and may climb before it. */
export type PityStreak = {
  readonly type: 'pity';
  /** The chance of each try, from 0 to 1, until the ramp begins. */
  readonly chance: number;
  /** The try, counted from the last success, that cannot miss. */
  readonly guaranteedAt: number;
  /** Each try after the one numbered `after` has `by` more chance than the one before. */
  readonly ramp?: { readonly after: number; readonly by: number };
};

/** The pseudo-random distribution: try N since the last success has the chance C × N. */
export type PseudoRandomStreak = {
  readonly type: 'pseudo-random';
  /** The share of tries that succeed in the long run, from 0 to 1. */
  readonly chance: number;
};

/** A chance that depends on how long it has been missed. */
export type StreakDefinition = PityStreak | PseudoRandomStreak;

/** Where a streak stands. */
export type StreakPreview = {
  /** The chance of the next try. */
  readonly chance: number;
  /** The tries since the last success. */
  readonly misses: number;
};

/** How a try went. `chance` and `misses` are as they stood before it. */
export type StreakTry = StreakPreview & { readonly streak: string; readonly actor?: string; readonly success: boolean };

const chance = z.number().check(z.gte(0), z.lte(1));

const streakSchema: z.ZodMiniType<StreakDefinition> = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('pseudo-random'), chance }),
    z.strictObject({
      type: z.literal('pity'),
      chance,
      guaranteedAt: z.int().check(z.gte(1)),
      ramp: z.optional(z.strictObject({ after: z.int().check(z.gte(0)), by: chance })),
    }),
  ],
  'expected the type "pity" or "pseudo-random"',
);

/** The chance of a try, by its number since the last success, from 1. */
type Curve = (attempt: number) => number;

function curveOf(streak: StreakDefinition, _id: string, path: string): Curve {
  if (streak.type === 'pseudo-random') {
    const constant = solveConstant(streak.chance, `${path}.chance`);
    return (attempt) => constant * attempt;
  }
  const { after = 0, by = 0 } = streak.ramp ?? {};
  return (attempt) => (attempt >= streak.guaranteedAt ? 1 : streak.chance + by * Math.max(0, attempt - after));
}

/** The pity counters and pseudo-random distributions of one director. */
export class Streaks {
  readonly defined: ReadonlyMap<string, Curve>;

  constructor(
    private readonly core: Core,
    options: ProbabilityOptions,
  ) {
    this.defined = define('streaks', options.streaks, streakSchema, curveOf);
  }

  preview(id: string, actor: string | undefined): StreakPreview {
    const curve = lookUp(this.defined, 'streak', id);
    assertOptionalId(actor, 'actor');
    const misses = this.core.state.misses.get(ownerOf(id, actor)) ?? 0;
    return { chance: Math.min(1, curve(misses + 1)), misses };
  }

  attempt(id: string, actor: string | undefined): StreakTry {
    const { hub, log, state } = this.core;
    hub.assertLive();
    const preview = this.preview(id, actor);
    const owner = ownerOf(id, actor);
    const success = uniformFloat64(state.streams.of('streak', owner).generator) < preview.chance;
    if (success) state.misses.delete(owner);
    else state.misses.set(owner, preview.misses + 1);
    const result = Object.freeze({ streak: id, ...(actor !== undefined && { actor }), success, ...preview });
    log.add({ type: 'streak', result });
    hub.commit('streakTried', result);
    return result;
  }
}
