import type { ProbabilityOptions } from '@directors/probability-director';

/** One of each kind of definition. */
export const content = {
  checks: { door: { dice: '2d6', skill: 'strength', difficulty: 20, retry: 'when-improved' } },
  tables: {
    chest: {
      rolls: 2,
      entries: [{ item: 'coin', weight: 3, quantity: '2d6' }, { table: 'gems' }, { item: 'map', guaranteed: true }],
    },
    gems: { rolls: 2, unique: true, entries: [{ item: 'ruby', weight: 5 }, { item: 'opal' }, { weight: 2 }] },
  },
  bags: { weather: ['sun', 'rain', 'sun', 'fog'] },
  streaks: { crit: { type: 'pseudo-random', chance: 0.25 }, relic: { type: 'pity', chance: 0, guaranteedAt: 5 } },
} satisfies ProbabilityOptions;
