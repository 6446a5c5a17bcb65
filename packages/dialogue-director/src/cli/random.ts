import { createHash } from 'node:crypto';

/** Gives numbers from 0 to under 1. The seed is hashed, so that neighbouring seeds have nothing in common. */
export async function seededRandom(seed: string): Promise<() => number> {
  const { uniformFloat32 } = await import('pure-rand/distribution/uniformFloat32');
  const { xoroshiro128plusFromState } = await import('pure-rand/generator/xoroshiro128plus');
  const digest = createHash('sha256').update(seed).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  return () => uniformFloat32(generator);
}
