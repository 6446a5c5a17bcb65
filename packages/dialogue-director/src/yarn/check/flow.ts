import type { Instruction, ProgramNode } from '../../program';
import type { Report } from '../report';
import type { Expr } from '../syntax';

/** The node that an instruction goes to, where the script names it outright. */
function destinationOf({ op, args }: Instruction): string | undefined {
  const [name] = args ?? [];
  return (op === 'jump' || op === 'detour' || op === 'member') && typeof name === 'string' ? name : undefined;
}

/** The instructions that some path through a node comes to. Flow only goes forward, so one pass finds them all. */
function reachable(code: readonly Instruction[]): Instruction[] {
  const reached = new Set([0]);
  return code.filter(({ op, to, when }, index) => {
    if (!reached.has(index)) return false;
    if (to !== undefined) reached.add(to);
    const leaves = ['jump', 'member', 'return', 'stop'].includes(op) || (op === 'if' && when === false);
    if (!leaves) reached.add(index + 1);
    return true;
  });
}

/** Reports each line and option that a headless node can reach. */
export function checkHeadless(nodes: ReadonlyMap<string, ProgramNode>, report: Report): void {
  /** Each node that is reached, and the headless one that it is reached from. It grows as it is walked. */
  const roots = new Map<ProgramNode, string>();
  for (const node of nodes.values()) {
    if (node.headers.some(({ name, value }) => name === 'mode' && value === 'headless')) roots.set(node, node.title);
  }
  for (const [{ code, file }, root] of roots) {
    for (const instruction of reachable(code)) {
      const next = nodes.get(destinationOf(instruction) ?? '');
      if (next && !roots.has(next)) roots.set(next, root);
      if (instruction.op === 'line' || instruction.op === 'option') {
        const at = { file, line: instruction.line, column: 1 };
        report.error(
          at,
          'reference/headless-line',
          `The headless node ${root} can reach this text, and cannot show it.`,
        );
      }
    }
  }
}

/** Reports each destination of a `jump` or `detour` that names no node. */
export function checkDestinations(
  destinations: readonly Expr[],
  nodes: ReadonlyMap<string, ProgramNode>,
  report: Report,
): void {
  for (const destination of destinations) {
    const name = destination.kind === 'literal' && destination.value;
    if (typeof name !== 'string' || nodes.has(name)) continue;
    report.error(
      destination.at,
      'reference/unknown-node',
      `There is no node ${name}.`,
      report.nearest(name, nodes.keys()),
    );
  }
}
