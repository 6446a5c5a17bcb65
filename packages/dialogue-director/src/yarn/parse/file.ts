import { LIMITS } from '../../limits';
import type { YarnFile } from '../api';
import type { Report } from '../report';
import { type At, findHeader, type Guard, type HeaderLine, type Row, type Source, type Token } from '../syntax';
import { INDENT, parseBody } from './blocks';
import { parseCommand } from './command';
import { attempt, Cursor, NAME, sticky, WORD_END } from './cursor';
import { parseGuard } from './expression';
import { parseText, readTag } from './text';

const LINE_END = /\r\n?|\n/g;
const HEADER_NAME = sticky(`${NAME}(?:[-.]${NAME})*(?=\\s*:)`);
// `//` starts a comment, unless it is part of an address.
const HEADER_COMMENT = /(?<!:)\/\/.*/s;
const TITLE = sticky(`${NAME}$`);
const BODY_START = /-{3,}/y;
const BODY_END = /={3,}/y;
const ALWAYS = sticky(`always${WORD_END}`);
const ONCE = sticky(`once${WORD_END}`);
const TAB_WIDTH = 8;

function indentOf(cursor: Cursor): number {
  cursor.skipSpace();
  let width = 0;
  for (let i = 0; i < cursor.index; i++) width += cursor.text[i] === '\t' ? TAB_WIDTH : 1;
  return width;
}

function parseWhen(cursor: Cursor): Guard {
  const guard = cursor.read(ALWAYS)
    ? { once: false, when: undefined, written: '' }
    : parseGuard(cursor, !!cursor.read(ONCE));
  if (!cursor.done()) cursor.unexpected('the end of the condition');
  return guard;
}

function parseToken(cursor: Cursor): Token | undefined {
  if (cursor.take('<<')) {
    const token = parseCommand(cursor);
    // Yarn allows tags after a command, and does nothing with them.
    attempt(() => {
      while (readTag(cursor));
    });
    return token;
  }
  const at = cursor.at();
  const kind = cursor.take('->') ? 'option' : cursor.take('=>') ? 'item' : 'line';
  const text = attempt(() => parseText(cursor));
  return text && { kind, at, text };
}

/** Reads one file line by line, and adds each node to `source` as it ends. */
class FileReader {
  private headers: HeaderLine[] = [];
  private guards: Guard[] = [];
  /** Set while it is between `---` and `===`. */
  private body: { readonly at: At; readonly rows: Row[] } | undefined;
  private gap = Infinity;
  /** Whether the line before was no header either, so that a body with no `---` is reported once. */
  private lost = false;

  constructor(
    private readonly source: Source,
    private readonly report: Report,
  ) {}

  line(cursor: Cursor): void {
    const indent = indentOf(cursor);
    if (cursor.index === cursor.text.length) this.gap = Math.min(this.gap, indent);
    // A line may hold more than one thing: `<<a>><<b>>`, or `===title: B` where two files were joined.
    while (!cursor.done()) {
      if (this.body) this.bodyPart(cursor, indent, this.body.rows);
      else attempt(() => this.headerPart(cursor));
    }
  }

  end(): void {
    if (this.body) this.report.error(this.body.at, 'syntax/unclosed-node', 'This node has no "===" at its end.');
    else if (this.headers[0]) this.report.error(this.headers[0].at, 'syntax/missing-body', 'This node has no "---".');
    if (this.body ?? this.headers[0]) this.closeNode();
  }

  private headerPart(cursor: Cursor): void {
    const at = cursor.at();
    if (cursor.read(BODY_START)) {
      this.body = { at, rows: [] };
      this.lost = false;
      return;
    }
    const name = cursor.read(HEADER_NAME);
    const isFileTag = !name && !this.headers.length && cursor.sees('#');
    if (name) {
      cursor.take(':');
      this.headers.push({ at, name, value: cursor.text.slice(cursor.index).replace(HEADER_COMMENT, '').trim() });
      if (name === 'when') this.guards.push(parseWhen(cursor));
    } else if (!isFileTag && !this.lost) {
      this.lost = true;
      cursor.unexpected('a header such as "title: Start", or the "---" that starts the body');
    }
    cursor.index = cursor.text.length;
  }

  private bodyPart(cursor: Cursor, indent: number, rows: Row[]): void {
    const last = rows.at(-1);
    if (cursor.sees('===') && cursor.read(BODY_END)) {
      if (last?.token.kind === 'option' && this.gap >= last.indent + INDENT && this.gap < Infinity) {
        const message = 'The indented line under this option is empty. Fill it in, or remove it.';
        this.report.error(last.token.at, 'syntax/empty-indent', message);
      }
      this.closeNode();
      return;
    }
    if (cursor.sees('---') && this.recoverHeaders(cursor, rows)) return;
    const token = parseToken(cursor);
    if (token) rows.push({ token, indent, gap: this.gap });
    this.gap = Infinity;
  }

  /** A `---` under a `title:` line means that the node above lacks its `===`, and would swallow this one. */
  private recoverHeaders(cursor: Cursor, rows: Row[]): boolean {
    const headers: HeaderLine[] = [];
    for (let token = rows.at(-1)?.token; token?.kind === 'line'; token = rows.at(-1 - headers.length)?.token) {
      const [, name, value = ''] = /^(\w+)\s*:\s*(.*)/.exec(token.text.written) ?? [];
      if (!name) return false;
      headers.push({ at: token.at, name, value });
      if (name !== 'title') continue;
      this.report.error(token.at, 'syntax/unclosed-node', 'The node above this title has no "===" at its end.');
      rows.length -= headers.length;
      this.closeNode();
      this.headers = headers;
      this.headerPart(cursor);
      return true;
    }
    return false;
  }

  private closeNode(): void {
    const { headers, guards, report } = this;
    const title = findHeader({ headers }, 'title');
    const body = parseBody(this.body?.rows ?? [], this.source, report);
    const second = headers.find((header) => header.name === 'title' && header !== title);
    if (second) report.error(second.at, 'syntax/second-title', 'A node has one title. Is a "---" missing above?');
    if (title) {
      TITLE.lastIndex = 0;
      if (!TITLE.test(title.value)) {
        report.error(title.at, 'syntax/invalid-title', 'A title is letters, digits and "_", and starts with a letter.');
      }
      this.source.nodes.push({ at: title.at, title: title.value, headers, guards, body });
    } else if (this.body) {
      report.error(headers[0]?.at ?? this.body.at, 'syntax/missing-title', 'This node needs a "title:" header.');
    }
    this.headers = [];
    this.guards = [];
    this.body = undefined;
  }
}

/** Reads a file into `source`. A fault costs the rest of its line, and no more. */
export function parseFile({ name, source: text }: YarnFile, source: Source, report: Report): void {
  if (text.includes('\0')) {
    report.error(
      { file: name, line: 1, column: 1 },
      'syntax/encoding',
      'This file is not UTF-8 text. Save it as UTF-8.',
    );
    return;
  }
  const reader = new FileReader(source, report);
  let start = text.startsWith('\ufeff') ? 1 : 0;
  for (let line = 1; start < text.length; line++) {
    LINE_END.lastIndex = start;
    const found = LINE_END.exec(text);
    const cursor = new Cursor(text.slice(start, found?.index), name, line, start, report);
    start = found ? LINE_END.lastIndex : text.length;
    if (cursor.text.length <= LIMITS.lineLength) reader.line(cursor);
    else report.error(cursor.at(), 'syntax/line-too-long', `A line may hold ${LIMITS.lineLength} characters.`);
  }
  reader.end();
}
