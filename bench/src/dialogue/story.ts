/** Where each of a node's three choices leads. The strides scatter a walk over the whole story. */
function exits(node: number, nodes: number): number[] {
  return [1, 7, 131].map((stride) => (node + stride) % nodes);
}

/** A story in Yarn. Each node has a set, an if, three lines of which one is interpolated, and three choices. */
export function yarnStory(nodes: number): string {
  const bodies = Array.from({ length: nodes }, (_, node) => [
    `title: N${node}`,
    '---',
    ...(node === 0 ? ['<<declare $gold = 0>>'] : []),
    '<<set $gold += 1>>',
    `Keeper: Welcome to room ${node}.`,
    '<<if $gold % 5 != 0>>',
    `    Keeper: The lamp in room ${node} is still burning.`,
    '<<endif>>',
    'Keeper: You carry {$gold} coins.',
    ...exits(node, nodes).flatMap((exit, door) => [`-> Take door ${door} of room ${node}`, `    <<jump N${exit}>>`]),
    '===',
  ]);
  return bodies.flat().join('\n');
}

/** The same story in ink. */
export function inkStory(nodes: number): string {
  const bodies = Array.from({ length: nodes }, (_, node) => [
    `=== N${node} ===`,
    '~ gold += 1',
    `Keeper: Welcome to room ${node}.`,
    '{ gold % 5 != 0:',
    `    Keeper: The lamp in room ${node} is still burning.`,
    '}',
    'Keeper: You carry {gold} coins.',
    ...exits(node, nodes).map((exit, door) => `+ [Take door ${door} of room ${node}] -> N${exit}`),
  ]);
  return ['VAR gold = 0', '-> N0', ...bodies.flat()].join('\n');
}
