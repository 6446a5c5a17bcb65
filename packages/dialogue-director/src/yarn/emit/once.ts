import { isGroup } from '../check/nodes';
import { type Clause, findHeader, findTag, type SourceNode, type Statement, type Text, walk } from '../syntax';
import { hash, hashAction, hashText, Identities, spell } from './identity';

/** What can be spent: a line or an option with `once`, a `once` block, or a member of a node group. */
type Spendable = Text | Clause | SourceNode;

/** What something may be known by in a later version of its script. */
interface Evidence {
  /** Its tags and what it says, each with its rank from 1 among the things that have it too. */
  readonly content: ReadonlyMap<string, number>;
  /** What it says, together with each part of its setting. */
  readonly setting: readonly string[];
  /** All of that at once, numbered among the things that are alike in every way. */
  readonly twin: string;
}

const ENDINGS = ['jump', 'return', 'stop'];

/** How a statement reads to its neighbours. */
function labelOf(statement: Statement | undefined): string {
  if (!statement) return '';
  if (statement.kind === 'line') return statement.text.written;
  if (statement.kind === 'branch') {
    const [first] = statement.clauses;
    return `${first?.guard?.written}?${labelOf(first?.body[0])}`;
  }
  return 'items' in statement ? (statement.items[0]?.text.written ?? '') : statement.written;
}

/** For each label, the nearest before it that differs. A run of lookalikes shares its neighbours. */
function predecessors(labels: readonly string[]): string[] {
  let other = '';
  return labels.map((label, i) => {
    if (labels[i - 1] !== label) other = labels[i - 1] ?? '';
    return other;
  });
}

/**
 * Works out the clues by which a save finds each spent thing under one title again, the surest first: its tags and
 * what it says, then its setting (what it is nested in, its neighbours, its condition), then its order among things
 * that read the same. No two things have a clue in common.
 */
export class OnceClues {
  private readonly evidence = new Map<Spendable, Evidence>();
  /** How many things have each piece of evidence. */
  private readonly claims = new Map<string, number>();
  private readonly twins: Identities;

  constructor(
    private readonly title: string,
    private readonly nodes: readonly SourceNode[],
  ) {
    this.twins = new Identities(title);
  }

  of(thing: Spendable): string[] {
    // Most titles have nothing to spend, so nothing is gathered until it is asked for.
    if (this.evidence.size === 0) {
      const grouped = isGroup(this.nodes);
      for (const node of this.nodes) this.noteNode(node, grouped);
    }
    const { content, setting, twin } = this.evidence.get(thing) as Evidence;
    const distinctive = (clue: string): boolean => this.claims.get(clue) === 1;
    // An order holds only while there are as many lookalikes as there were.
    const orders = [...content]
      .filter(([clue]) => !distinctive(clue))
      .map(([clue, rank]) => `${clue}-${rank}/${this.claims.get(clue)}`);
    return [...[...content.keys(), ...setting].filter(distinctive), ...orders, twin];
  }

  private noteNode(node: SourceNode, isMember: boolean): void {
    const subtitle = findHeader(node, 'subtitle')?.value;
    const conditions = node.guards.map(({ written }) => written).join('');
    if (isMember) this.noteBlock(node, [conditions], subtitle && `${this.title}.${subtitle}`);
    const path = subtitle || conditions;
    this.noteBody(node.body, path && `${hash(path)}`);
  }

  /** `path` stands for the options and clauses that the body is nested in. */
  private noteBody(body: readonly Statement[], path: string): void {
    const labels = body.map(labelOf);
    const before = predecessors(labels);
    const after = predecessors(labels.reverse()).reverse();
    const inside = (label: string): string => `${hash(label, hash(path))}`;
    body.forEach((statement, i) => {
      const setting = [path, before[i] as string, after[i] as string];
      if (statement.kind === 'line') {
        this.noteText(statement.text, 'line', setting);
      } else if (statement.kind === 'branch') {
        for (const clause of statement.clauses) {
          if (clause.guard?.once) this.noteBlock(clause, [...setting, clause.guard.written]);
          this.noteBody(clause.body, inside(clause.guard?.written ?? `else ${statement.clauses[0]?.guard?.written}`));
        }
      } else if ('items' in statement) {
        for (const item of statement.items) {
          this.noteText(item.text, statement.kind, [...setting, labelOf(item.body[0])]);
          this.noteBody(item.body, inside(item.text.written));
        }
      }
    });
  }

  private noteText(text: Text, role: string, setting: readonly string[]): void {
    if (!text.guard?.once) return;
    const tag = findTag(text, 'line:')?.name;
    const state = hashText(text, role);
    this.note(text, [...(tag ? [tag] : []), spell(this.title, state)], state, [...setting, text.guard.written]);
  }

  /** A block is also known by each line and action in it, so that the others can be reworded. */
  private noteBlock(block: Clause | SourceNode, setting: readonly string[], name?: string): void {
    const names = name ? [name] : [];
    const lines: string[] = [];
    const actions: string[] = [];
    let whole = hash('block');
    walk(block.body, {
      text: (text, role) => {
        const tag = findTag(text, 'line:');
        if (tag) names.push(tag.name);
        lines.push(spell(this.title, hashText(text, role)));
        whole = hash(text.written, whole);
      },
      action: (action) => {
        // Unrelated blocks often end in the same way.
        if (!ENDINGS.includes(action.kind)) actions.push(spell(this.title, hashAction(action)));
        whole = hash(action.written, whole);
      },
      // A `once` inside is spent by itself.
      clause: ({ guard }) => !guard?.once,
    });
    const content = [...names, ...lines, ...actions, spell(this.title, whole)].map((clue) => `block:${clue}`);
    this.note(block, content, whole, setting);
  }

  /** `state` is the hash of all that the thing says. */
  private note(thing: Spendable, content: readonly string[], state: number, parts: readonly string[]): void {
    const setting = parts.flatMap((part, i) => (part ? [spell(this.title, hash(`\n${i}${part}`, state))] : []));
    for (const clue of setting) this.claim(clue);
    this.evidence.set(thing, {
      content: new Map([...new Set(content)].map((clue) => [clue, this.claim(clue)])),
      setting,
      twin: this.twins.next(hash(`\n\n${parts.join('\n')}`, state)),
    });
  }

  private claim(clue: string): number {
    const rank = (this.claims.get(clue) ?? 0) + 1;
    this.claims.set(clue, rank);
    return rank;
  }
}
