import type { Expression, Instruction, Program, ProgramNode } from '../program';
import { misuse } from '../project/fault';
import { Report } from '../yarn/report';
import { partsOf } from './usage';

/** A way from one node to another. */
export interface Link {
  readonly to: string;
  readonly instruction: Instruction;
  /** Whether the destination is worked out as the story runs, so that this is only one that it may be. */
  readonly computed: boolean;
}

/** The nodes at which the game starts conversations. */
export interface Entries {
  readonly nodes: readonly ProgramNode[];
  /** Those that the writer has not named, but that nothing leads to. */
  readonly assumed: readonly ProgramNode[];
  /** `Start`, unless it is tagged as an entry: the game plays it first, and once. */
  readonly opening: ProgramNode | undefined;
}

/** With more loose ends than this, and most of the story beyond `Start`, they are no slips: the game starts them. */
const LOOSE_ENDS = 5;

function hasHeader({ headers }: ProgramNode, name: string, word: string): boolean {
  return headers.some((header) => header.name === name && header.value.split(/[\s,#]+/).includes(word));
}

/** Which nodes lead to which. */
export class StoryMap {
  readonly nodes: ReadonlyMap<string, ProgramNode>;
  readonly links: ReadonlyMap<ProgramNode, readonly Link[]>;
  /** The nodes that do something, and so are not only a place for declarations. A group counts as one. */
  readonly scenes: readonly ProgramNode[];
  /** What the scripts give each variable. */
  private readonly assigned = new Map<string, Expression[]>();

  constructor({ nodes, variables }: Program) {
    this.nodes = new Map(nodes.map((node) => [node.name, node]));
    this.scenes = nodes.filter(({ name, title, code }) => name === title && code.length > 0);
    for (const { name, value } of variables) this.assigned.set(name, [value]);
    for (const { code } of nodes) {
      for (const { op, text, args } of code) if (op === 'set') this.assigned.get(text as string)?.push(args?.[0] ?? '');
    }
    this.links = new Map(nodes.map((node) => [node, this.linksOf(node)]));
  }

  /** A node by a name from the command line. */
  named(name: string): ProgramNode {
    const node = this.nodes.get(name);
    if (node) return node;
    const near = new Report().nearest(name, this.nodes.keys());
    throw misuse(`There is no node ${name}.${near ? ` Did you mean "${near}"?` : ''}`);
  }

  /** Adds to `reached` all that these nodes lead to, and returns it. */
  reach(from: Iterable<ProgramNode>, reached = new Set<ProgramNode>()): Set<ProgramNode> {
    const waiting = [...from];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (reached.has(node)) continue;
      reached.add(node);
      for (const { to } of this.links.get(node) ?? []) waiting.push(this.nodes.get(to) ?? node);
    }
    return reached;
  }

  /** The nodes that `names` gives, or else `Start` and those tagged `entry`, or else those that nothing leads to. */
  entries(names: readonly string[] = []): Entries {
    const start = this.nodes.get('Start');
    const tagged = [...this.nodes.values()].filter((node) => hasHeader(node, 'tags', 'entry'));
    const marked = new Set(tagged.map(({ title }) => this.named(title)));
    const opening = start && !marked.has(start) && (!names[0] || names.includes('Start')) ? start : undefined;
    if (names[0]) return { nodes: names.map((name) => this.named(name)), assumed: [], opening };

    const known = [...(opening ? [opening] : []), ...marked];
    const ends = this.looseEnds(known);
    // A headless node is made to be run by the game.
    const headless = ends.filter((node) => hasHeader(node, 'mode', 'headless'));
    const loose = ends.filter((node) => !hasHeader(node, 'mode', 'headless'));
    const scattered = loose.length > LOOSE_ENDS && this.reach(known).size < this.scenes.length / 2;
    const assumed = marked.size === 0 && (!start || scattered) ? loose : [];
    return { nodes: [...known, ...assumed, ...headless], assumed, opening };
  }

  /** The fewest nodes from which all the rest can be reached: those that nothing leads to, then one of each ring. */
  private looseEnds(known: readonly ProgramNode[]): ProgramNode[] {
    const reached = this.reach(known);
    const led = new Set<string>();
    for (const [from, links] of this.links) for (const { to } of links) if (to !== from.name) led.add(to);
    return [...this.scenes.filter(({ name }) => !led.has(name)), ...this.scenes].filter(
      (node) => !reached.has(node) && this.reach([node], reached),
    );
  }

  private linksOf({ code }: ProgramNode): Link[] {
    const links: Link[] = [];
    for (const instruction of code) {
      const { op, args } = instruction;
      if (op !== 'jump' && op !== 'detour' && op !== 'member') continue;
      const destination = args?.[0] ?? '';
      if (typeof destination === 'string') links.push({ to: destination, instruction, computed: false });
      else for (const to of new Set(this.candidates(destination))) links.push({ to, instruction, computed: true });
    }
    return links;
  }

  /** The nodes that a computed destination may be: what its variable is given, or the names that hold its text. */
  private candidates(destination: Expression): string[] {
    const values = (typeof destination === 'object' && this.assigned.get(destination.name)) || [destination];
    // A variable that starts empty and that no script sets is the game's to set.
    if (values.length === 1 && values[0] === '') return this.scenes.map(({ name }) => name);
    return values.flatMap((value) => {
      if (typeof value === 'string') return this.nodes.has(value) ? [value] : [];
      const joined = typeof value === 'object' && value.name === '+';
      const pieces = joined ? partsOf(value).filter((part) => typeof part === 'string') : [];
      return this.scenes.map(({ name }) => name).filter((name) => pieces.every((piece) => name.includes(piece)));
    });
  }
}
