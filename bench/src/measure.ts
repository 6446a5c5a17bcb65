import { measure } from 'mitata';

/** One line of the table. Lower is better on both sides. */
export interface Row {
  readonly work: string;
  readonly unit: 'ns' | 'bytes';
  readonly ours: number;
  readonly peer?: { readonly name: string; readonly value: number };
  /** The least that the peer's figure over ours should be. "Within 3×" is 1/3. */
  readonly target?: number;
  /** The most that ours should be, where a target is absolute. */
  readonly limit?: number;
}

/** What a file in `suites` exports as its default. Each runs in a process of its own, with `gc` exposed. */
export type Suite = () => AsyncIterable<Row>;

/** The same work done by us and by a peer. */
export interface Race {
  readonly work: string;
  readonly ours: () => unknown;
  readonly peer: { readonly name: string; readonly run: () => unknown };
  readonly target?: number;
  /** How many operations one call does. The row gives the time of one. */
  readonly operations?: number;
}

const ROUNDS = 3;
const ROUND_NANOSECONDS = 200e6;

/** Holds the last result, so that the engine cannot drop the work as unused. */
export const sink: { value?: unknown } = {};

async function round(run: () => unknown): Promise<number> {
  const keep = (): void => {
    sink.value = run();
  };
  return (await measure(keep, { min_cpu_time: ROUND_NANOSECONDS, min_samples: 3 })).p50;
}

/** The middle of some samples. */
export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] as number;
}

/** Times synchronous work that has no peer. */
export async function time(work: string, run: () => unknown, operations = 1): Promise<Row> {
  const rounds: number[] = [];
  for (let i = 0; i < ROUNDS; i++) rounds.push(await round(run));
  return { work, unit: 'ns', ours: median(rounds) / operations };
}

/** Times both sides in alternating rounds, so that a busy moment on the machine falls on both. */
export async function race({ work, ours, peer, target, operations = 1 }: Race): Promise<Row> {
  const ourRounds: number[] = [];
  const peerRounds: number[] = [];
  for (let i = 0; i < ROUNDS; i++) {
    ourRounds.push(await round(ours));
    peerRounds.push(await round(peer.run));
  }
  const value = median(peerRounds) / operations;
  return { work, unit: 'ns', ours: median(ourRounds) / operations, peer: { name: peer.name, value }, target };
}

/** The bytes that stay in use after a collection, typed arrays included. */
export function liveBytes(): number {
  (gc as () => void)();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The memory that each of `count` things keeps alive. */
export function bytesEach(count: number, create: (index: number) => unknown): number {
  sink.value = undefined;
  const before = liveBytes();
  sink.value = Array.from({ length: count }, (_, index) => create(index));
  return (liveBytes() - before) / count;
}
