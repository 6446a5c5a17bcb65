import { isGroup } from '../check/nodes';
import { type Clause, findHeader, findTag, type SourceNode, type Statement, type Text, walk } from '../syntax';
import { hash, hashText, Identities, spell } from './identity';

/** The `once` flags that a step raises, and those that bar it. */
export interface Flags {
  readonly marks: readonly string[];
  readonly unless: readonly string[];
}

/** What can be spent: a line or an option with `once`, a `once` block, or a member of a node group. */
type Spendable = Text | Clause | SourceNode;

/** What something may be known by in a later version of its script. */
interface Clues {
  /** What it raises when it is spent. */
  readonly raised: Set<string>;
  /** What it would have raised before it had a tag. */
  readonly former: Set<string>;
}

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
 * The `once` flags under one title. A thing is known by its tags, by what it says, and by what it says together with
 * each part of its setting: what it is nested in, its neighbours, its condition. A clue counts while nothing else
 * has it, and one is enough. So it stays spent through edits, and is not mistaken for another that reads the same.
 */
export class OnceFlags {
  private readonly clues = new Map<Spendable, Clues>();
  /** How many things have each clue. */
  private readonly claims = new Map<string, number>();
  /** Numbers the things that are alike in every way. */
  private readonly twins: Identities;

  constructor(
    private readonly title: string,
    private readonly nodes: readonly SourceNode[],
  ) {
    this.twins = new Identities(title);
  }

  of(thing: Spendable): Flags {
    // Most titles have nothing to spend, so nothing is gathered until it is asked for.
    if (this.clues.size === 0) {
      const grouped = isGroup(this.nodes);
      for (const node of this.nodes) this.noteNode(node, grouped);
    }
    const { raised, former } = this.clues.get(thing) as Clues;
    const distinctive = (clue: string): boolean => this.claims.get(clue) === 1;
    const marks = [...raised].filter(distinctive);
    return { marks, unless: [...new Set([...marks, ...[...former].filter(distinctive)])] };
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
    const own = this.cluesTo(hashText(text, role), [...setting, text.guard.written]);
    this.note(text, { raised: new Set(tag ? [tag] : own), former: new Set(own) });
  }

  /** A block is also known by each line and action in it, so that the others can be reworded. */
  private noteBlock(block: Clause | SourceNode, setting: readonly string[], name?: string): void {
    const raised = new Set(name ? [`block:${name}`] : []);
    const former = new Set<string>();
    let whole = hash('block');
    walk(block.body, {
      text: (text, role) => {
        const tag = findTag(text, 'line:')?.name;
        const untagged = `block:${spell(this.title, hashText(text, role))}`;
        raised.add(tag ? `block:${tag}` : untagged);
        former.add(untagged);
        whole = hash(text.written, whole);
      },
      action: ({ kind, written }) => {
        // Unrelated blocks often end in the same way.
        const telling = kind !== 'jump' && kind !== 'return' && kind !== 'stop';
        if (telling) raised.add(`block:${spell(this.title, hash(written, hash(kind)))}`);
        whole = hash(written, whole);
      },
      // A `once` inside has flags of its own, which this block must not raise.
      clause: ({ guard }) => !guard?.once,
    });
    for (const clue of this.cluesTo(whole, setting)) raised.add(`block:${clue}`);
    this.note(block, { raised, former });
  }

  /** The clues to content with this hash. The last is numbered among its twins, so that one is always distinctive. */
  private cluesTo(content: number, setting: readonly string[]): string[] {
    const parts = setting.flatMap((part, i) => (part ? [hash(`\n${i}${part}`, content)] : []));
    return [
      ...[content, ...parts].map((state) => spell(this.title, state)),
      this.twins.next(hash(`\n\n${setting.join('\n')}`, content)),
    ];
  }

  private note(thing: Spendable, clues: Clues): void {
    this.clues.set(thing, clues);
    for (const clue of new Set([...clues.raised, ...clues.former])) {
      this.claims.set(clue, (this.claims.get(clue) ?? 0) + 1);
    }
  }
}
