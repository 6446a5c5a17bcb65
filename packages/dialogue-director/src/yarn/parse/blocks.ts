import { LIMITS } from '../../limits';
import type { Report } from '../report';
import type { At, Clause, EnumCase, Guard, Item, Name, Row, Source, Statement, Text, Token } from '../syntax';
import { ABANDON, attempt } from './cursor';

/** The tokens that end the body before them, with the block that each belongs to. */
const CLOSERS: Partial<Record<Token['kind'], readonly string[]>> = {
  elseif: ['if'],
  else: ['if', 'once'],
  endif: ['if'],
  endonce: ['once'],
};

/** Says whether a row is still part of a body. */
type Inside = (row: Row) => boolean;

const anywhere: Inside = () => true;

/** Matches the rows of one node into blocks. Indentation counts only under `->` and `=>`. */
class Blocks {
  private next = 0;
  /** The kinds of the blocks that are open, outermost first. */
  private readonly open: string[] = [];

  constructor(
    private readonly rows: readonly Row[],
    private readonly source: Source,
    private readonly report: Report,
  ) {}

  body(inside: Inside): Statement[] {
    const statements: Statement[] = [];
    for (let row = this.rows[this.next]; row && inside(row); row = this.rows[this.next]) {
      if (CLOSERS[row.token.kind]?.some((kind) => this.open.includes(kind))) break;
      this.next++;
      const statement = this.statement(row, inside);
      if (statement) statements.push(statement);
    }
    return statements;
  }

  private statement(row: Row, inside: Inside): Statement | undefined {
    const { token } = row;
    switch (token.kind) {
      case 'line':
        return { kind: 'line', text: token.text };
      case 'option':
      case 'item':
        return { kind: token.kind === 'item' ? 'group' : 'choices', at: token.at, items: this.items(row, inside) };
      case 'if':
      case 'once':
        return { kind: 'branch', clauses: this.clauses(token.kind, token.at, token.guard) };
      case 'declare':
        this.source.declarations.push(token);
        return undefined;
      case 'enum':
        this.enum(token);
        return undefined;
      case 'elseif':
      case 'else':
      case 'endif':
      case 'endonce':
      case 'case':
      case 'endenum':
        this.report.error(token.at, 'syntax/unopened-block', `<<${token.kind}>> belongs to no open block.`);
        return undefined;
      default:
        return token;
    }
  }

  private nested(kind: string, at: At, inside: Inside): Statement[] {
    if (this.open.push(kind) > LIMITS.nesting) {
      this.report.error(at, 'syntax/too-deep', `Blocks may nest ${LIMITS.nesting} deep. Move some to another node.`);
      throw ABANDON;
    }
    const body = this.body(inside);
    this.open.pop();
    // An array that was grown by `push` holds room for many more, and most bodies have one or two statements.
    return body.slice();
  }

  /** Reads a run of `->` or `=>`. A blank line ends the run, unless it is indented like the body before it. */
  private items(first: Row, inside: Inside): Item[] {
    const { kind } = first.token;
    const items: Item[] = [];
    for (let row = first; ; this.next++) {
      const { indent } = row;
      const { text } = row.token as { text: Text };
      const bodyIndent = this.rows[this.next]?.indent ?? 0;
      // A ragged row stays in the body, unless it is an item that lines up better with this one.
      const under: Inside = (other) =>
        other.indent > (other.token.kind === kind ? Math.max(indent, (indent + bodyIndent) / 2) : indent);
      items.push({ text, body: this.nested(kind, text.at, under) });
      const following = this.rows[this.next];
      const keepsRun = bodyIndent > indent ? bodyIndent : indent + INDENT;
      if (following?.token.kind !== kind || !inside(following) || following.gap < keepsRun) return items;
      row = following;
    }
  }

  private clauses(kind: 'if' | 'once', at: At, guard: Guard): Clause[] {
    const clauses: Clause[] = [{ at, guard, body: this.nested(kind, at, anywhere) }];
    for (let row = this.rows[this.next]; row && CLOSERS[row.token.kind]?.includes(kind); row = this.rows[this.next]) {
      const { token } = row;
      this.next++;
      if (token.kind === `end${kind}`) return clauses;
      if (!clauses.at(-1)?.guard) this.report.error(token.at, 'syntax/clause-after-else', '<<else>> must come last.');
      const body = this.nested(kind, token.at, anywhere);
      clauses.push({ at: token.at, guard: 'guard' in token ? token.guard : undefined, body });
    }
    this.unclosed(kind, at);
    return clauses;
  }

  private enum({ at, name }: Name): void {
    const cases: EnumCase[] = [];
    let token = this.rows[this.next]?.token;
    for (; token?.kind === 'case'; token = this.rows[++this.next]?.token) cases.push(token);
    if (token?.kind === 'endenum') this.next++;
    else this.unclosed('enum', at);
    this.source.enums.push({ at, name, cases });
  }

  private unclosed(kind: string, at: At): void {
    this.report.error(at, 'syntax/unclosed-block', `This <<${kind}>> has no <<end${kind}>>.`);
  }
}

/** The width of one level of indentation. Less white space than this on a blank line is taken to be stray. */
export const INDENT = 4;

/** Turns a node's rows into its body, and adds its declarations to `source`. */
export function parseBody(rows: readonly Row[], source: Source, report: Report): Statement[] {
  return attempt(() => new Blocks(rows, source, report).body(anywhere)) ?? [];
}
