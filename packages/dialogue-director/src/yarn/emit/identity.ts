import { findTag, type SourceNode, type Statement, type Text, type Written, walk } from '../syntax';

/** The `once` flags that a step raises, and those that bar it. */
export interface Flags {
  readonly marks: readonly string[];
  readonly unless: readonly string[];
}

/** How many of its statements a block is remembered by. It stays spent while an edit leaves any one of them. */
const WITNESSES = 4;

/** FNV-1a, which can go on from an earlier state. Saves hold ids that are made from it, so it can never change. */
function hash(text: string, from = 0x811c9dc5 | 0): number {
  let state = from;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state;
}

/** What a statement reads as, and its rank from 1 among those under its title that read the same. */
interface Print {
  readonly digest: number;
  readonly rank: number;
}

const NO_PRINT: Print = { digest: 0, rank: 1 };

/**
 * Ids for the statements under one title. They come from a statement's own text and never from its position, so
 * adding, moving or removing others leaves them alone. Only statements that read the same are numbered.
 */
export class Identities {
  private readonly prints = new Map<Written, Print>();
  private readonly counts = new Map<number, number>();
  private readonly prefix: string;

  constructor(
    private readonly title: string,
    nodes: readonly SourceNode[],
  ) {
    this.prefix = `auto:${title}-`;
    const note = (statement: Written, kind: string): void => {
      this.prints.set(statement, this.ranked(hash(statement.written, hash(kind))));
    };
    for (const { body } of nodes) {
      walk(body, {
        text: (text, role) => note(text, text.guard?.once ? `once ${role}` : role),
        action: (action) => note(action, action.kind),
      });
    }
  }

  /** The id that a statement has while it has no tag. */
  automatic(statement: Written): string {
    return this.spell(this.prints.get(statement) ?? NO_PRINT);
  }

  /** A line's `#line:` tag, or else its automatic id. */
  of(text: Text): string {
    return findTag(text, 'line:')?.name ?? this.automatic(text);
  }

  /** The flags of a line with `once`. One that was spent before it was tagged stays spent. */
  lineFlags(text: Text): Flags {
    return { marks: [this.of(text)], unless: [...new Set([this.of(text), this.automatic(text)])] };
  }

  /**
   * The flags of a `once` block or of a node group's member: its subtitle, its distinctive statements, its whole text.
   */
  blockFlags(body: readonly Statement[], subtitle?: string): Flags {
    const lines: string[] = [];
    const others: string[] = [];
    const untagged: string[] = [];
    let whole = hash('block');
    const note = (statement: Written, tag: string | undefined, witnesses: string[]): void => {
      const print = this.prints.get(statement) ?? NO_PRINT;
      whole = hash(statement.written, whole);
      if (tag) witnesses.push(tag);
      if (this.counts.get(print.digest) === 1) (tag ? untagged : witnesses).push(this.spell(print));
    };
    walk(body, {
      text: (text) => note(text, findTag(text, 'line:')?.name, lines),
      action: (action) => note(action, undefined, others),
      // A `once` inside has flags of its own, which this block must not raise.
      clause: ({ guard }) => !guard?.once,
    });
    const named = subtitle ? [`${this.title}.${subtitle}`] : [];
    const witnesses = [...lines, ...others];
    const entire = this.spell(this.ranked(whole));
    const flag = (id: string): string => `block:${id}`;
    return {
      marks: [...named, ...witnesses.slice(0, WITNESSES), entire].map(flag),
      unless: [...named, ...witnesses, ...untagged, entire].map(flag),
    };
  }

  private ranked(state: number): Print {
    // Thirty bits stay a small integer, which is quick to look up and to print. Two that collide are ranked apart.
    const digest = state >>> 2;
    const rank = (this.counts.get(digest) ?? 0) + 1;
    this.counts.set(digest, rank);
    return { digest, rank };
  }

  private spell({ digest, rank }: Print): string {
    const id = this.prefix + digest;
    return rank === 1 ? id : `${id}-${rank}`;
  }
}
