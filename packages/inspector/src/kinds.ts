/** Which Director a source is. `game` is a composed game, and `custom` a game's own Director. */
export type SourceKind =
  'ui' | 'interaction' | 'dialogue' | 'inventory' | 'probability' | 'signals' | 'game' | 'custom';

const SNAPSHOT_FIELDS: readonly (readonly [SourceKind, ...string[]])[] = [
  ['ui', 'players', 'surfaces'],
  ['interaction', 'players', 'targetCount'],
  ['dialogue', 'conversations', 'variables', 'saliency'],
  ['inventory', 'containers', 'items', 'recipes', 'keptAside'],
  ['probability', 'seed', 'checks', 'log', 'streaks'],
  ['game', 'directors', 'plugins', 'routes'],
];

/** Knows a Director by its snapshot, since a game may call it anything, and may call its own `inventory`. */
export function kindOf(snapshot: unknown): SourceKind {
  if (typeof snapshot !== 'object' || snapshot === null) return 'custom';
  if (Object.keys(snapshot).join() === 'signals') return 'signals';
  return SNAPSHOT_FIELDS.find(([, ...fields]) => fields.every((field) => field in snapshot))?.[0] ?? 'custom';
}

/** Says whether a kind's payloads are JSON that stays as it was raised. Signals carry whatever the game puts in. */
export function hasLastingPayloads(kind: SourceKind): boolean {
  return kind !== 'custom' && kind !== 'signals';
}
