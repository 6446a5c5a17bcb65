import {
  damagedSave,
  deepFreeze,
  type LoadRefusal,
  readSave,
  type SaveData,
  type Success,
  writeSave,
} from '@directors/kit';
import * as z from 'zod/mini';
import { keyOf, type Owner, ownerOf } from './ledger';
import { State } from './state';
import { bagItemSchema } from './streaks/bag';
import { STREAM_KINDS, type StreamKind, Streams } from './streams';

/** What a save holds for ids that the game does not define now. It is kept, saved again, and used if they return. */
export type ProbabilityLoadReport = {
  readonly keptAside: readonly { readonly kind: 'check' | 'table' | 'bag' | 'streak'; readonly id: string }[];
};

/** The ids that the game defines, for each kind of definition. */
export type Defined = Readonly<Record<Exclude<StreamKind, 'named'>, ReadonlyMap<string, unknown>>>;

const id = z.string();
const actor = z.optional(z.string());
const subject = z.optional(z.string());
// Not `z.int()`, whose upper bound a count could be raised past after a load.
const count = z.number().check(z.gte(1), z.refine(Number.isInteger, 'expected a whole number'));
const generatorState = z.array(z.int32()).check(
  z.length(4),
  z.refine((words) => words.some((word) => word !== 0), 'expected a state that is not all zeros'),
);

const schema = z.object({
  seed: z.union([z.number(), z.string()]),
  streams: z.array(z.object({ kind: z.enum(STREAM_KINDS), id, actor, subject, state: generatorState })),
  checks: z.array(
    z.object({ id, actor: z.string(), subject, attempts: count, success: z.boolean(), bestBonus: z.number() }),
  ),
  bags: z.array(z.object({ id, actor, taken: z.array(z.tuple([bagItemSchema, count])) })),
  streaks: z.array(z.object({ id, actor, misses: count })),
});

type Saved = z.infer<typeof schema>;

const FORMAT = { format: 'directors/probability', schema };

/** The state as a save, which shares nothing with it. */
export function saveState({ streams, records, taken, misses }: State): SaveData {
  return writeSave(FORMAT, {
    seed: streams.seed,
    streams: streams.save(),
    checks: records
      .entries()
      .map(([owner, { attempts, success, bestBonus }]) => ({ ...owner, attempts, success, bestBonus })),
    bags: taken.entries().map(([owner, items]) => ({ ...owner, taken: [...items] })),
    streaks: misses.entries().map(([owner, tries]) => ({ ...owner, misses: tries })),
  });
}

/** Builds a new state from a save, and says what in it has no definition now. */
export function openSave(
  data: unknown,
  defined: Defined,
): Success<{ state: State; report: ProbabilityLoadReport }> | LoadRefusal {
  const read = readSave(FORMAT, data);
  if (!read.ok) return read;
  const repeated = findRepeat(read.state);
  if (repeated) return damagedSave(`state.${repeated} is listed twice.`);
  return { ok: true, state: restore(read.state), report: reportOn(read.state, defined) };
}

function findRepeat(saved: Saved): string | undefined {
  for (const list of ['streams', 'checks', 'bags', 'streaks'] as const) {
    const seen = new Set<string>();
    for (const [index, row] of saved[list].entries()) {
      const key = ('kind' in row ? row.kind : '') + keyOf(row);
      if (seen.has(key)) return `${list}.${index}`;
      seen.add(key);
    }
  }
  return undefined;
}

function restore(saved: Saved): State {
  const state = new State(new Streams(saved.seed, saved.streams));
  for (const { id: check, ...record } of saved.checks) {
    state.records.set(ownerOf(check, record.actor, record.subject), Object.freeze({ check, ...record }));
  }
  for (const { taken, ...owner } of saved.bags) state.taken.set(owner, new Map(taken));
  for (const { misses, ...owner } of saved.streaks) state.misses.set(owner, misses);
  return state;
}

function reportOn({ streams, checks, bags, streaks }: Saved, defined: Defined): ProbabilityLoadReport {
  const missing = (kind: keyof Defined, rows: readonly Owner[]): ProbabilityLoadReport['keptAside'] => {
    const ids = new Set([...rows, ...streams.filter((stream) => stream.kind === kind)].map((row) => row.id));
    return [...ids].filter((saved) => !defined[kind].has(saved)).map((saved) => ({ kind, id: saved }));
  };
  return deepFreeze({
    keptAside: [
      ...missing('check', checks),
      ...missing('table', []),
      ...missing('bag', bags),
      ...missing('streak', streaks),
    ],
  });
}
