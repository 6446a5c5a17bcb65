import { createProbabilityDirector } from '@directors/probability-director';
import { type Row, time } from '../measure.ts';

/** Times what no peer offers. */
export async function* featureRows(): AsyncIterable<Row> {
  const entries = (count: number): { item: string; weight: number }[] =>
    Array.from({ length: count }, (_, i) => ({ item: `item${i}`, weight: 1 + (i % 7) }));
  const luck = createProbabilityDirector({
    seed: 1,
    checks: { door: { dice: '1d20', difficulty: 15, criticals: true } },
    tables: { small: entries(10), large: entries(10_000) },
    modifiers: () => [{ label: 'Strength', value: 2 }],
  });
  const request = { actor: 'p1' };
  yield await time('Preview a check', () => luck.previewCheck('door', request));
  yield await time('Resolve a check', () => luck.resolveCheck('door', request));
  yield await time('Draw from a table of 10 entries', () => luck.draw('small'));
  yield await time('Draw from a table of 10,000 entries', () => luck.draw('large'));
  yield await time('Roll `2d6` and read the snapshot', () => [luck.roll('2d6'), luck.getSnapshot()]);
}
