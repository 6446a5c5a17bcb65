import type { Diagnostic } from '../api';
import type { Report } from '../report';
import type { At, Name } from '../syntax';

/** Letters of every script, emoji and `_`: all but ASCII's signs, white space and typographic punctuation. */
const LETTER =
  String.raw`A-Za-z_\u00aa\u00ad\u00b2-\u00b5\u00b7\u00b9\u00ba\u00bc-\u00be\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u167f` +
  String.raw`\u1681-\u1fff\u200b-\u200d\u203f\u2040\u2060\u2070-\u218f\u2460-\u2fff` +
  String.raw`\u3004-\ud7ff\uf900-\ufefe\uff00-\ufffc\u{10000}-\u{effff}`;

/** The pattern of a name, for building others. */
export const NAME = `[${LETTER}][${LETTER}\\d]*`;

/** Makes a pattern that matches only where a cursor stands. */
export function sticky(pattern: string): RegExp {
  return new RegExp(pattern, 'uy');
}

/** Where a keyword ends. `\b` would find one in `noté`. */
export const WORD_END = `(?![${LETTER}\\d])`;

/** The name of a function, an enum or a case. */
export const IDENTIFIER = sticky(NAME);
/** A name with its `$`. */
export const VARIABLE = sticky(`\\$${NAME}`);

/** Nearly every character is printable ASCII, which needs no pattern. */
function isSpace(code: number): boolean {
  return code >= 32 && code < 127 ? code === 32 : /\s/.test(String.fromCharCode(code));
}

/** Thrown to give up on the rest of a line, once its fault has been reported. */
export const ABANDON = Symbol('abandon');

/** Runs a parser, and gives `undefined` if it abandons its line. */
export function attempt<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (thrown) {
    if (thrown !== ABANDON) throw thrown;
    return undefined;
  }
}

/** A position in one line of a script. Nothing in Yarn runs on past the end of its line. */
export class Cursor {
  index = 0;

  constructor(
    readonly text: string,
    readonly file: string,
    readonly line: number,
    /** Where the line starts in the file. */
    readonly offset: number,
    readonly report: Report,
  ) {}

  at(index = this.index): At {
    return { file: this.file, line: this.line, column: index + 1 };
  }

  skipSpace(): void {
    while (this.index < this.text.length && isSpace(this.text.charCodeAt(this.index))) this.index++;
  }

  /** Whether only white space or a comment is left. */
  done(): boolean {
    return this.sees('//') || this.index >= this.text.length;
  }

  /** Whether this comes next, after any white space. */
  sees(text: string): boolean {
    this.skipSpace();
    return this.text.startsWith(text, this.index);
  }

  /** Moves past this if it comes next. */
  take(text: string): boolean {
    const found = this.sees(text);
    if (found) this.index += text.length;
    return found;
  }

  /** Moves past what a sticky pattern matches next, and returns it. */
  read(pattern: RegExp): string | undefined {
    this.skipSpace();
    return this.match(pattern);
  }

  /** Reads a name that must come next. */
  name(pattern: RegExp, expected: string): Name {
    this.skipSpace();
    return { at: this.at(), name: this.match(pattern) ?? this.unexpected(expected) };
  }

  unexpected(expected: string): never {
    this.skipSpace();
    const found = /^(>>|\S{1,20})/u.exec(this.text.slice(this.index))?.[0];
    this.fail('syntax/unexpected', `Expected ${expected}, but found ${found ? `"${found}"` : 'the end of the line'}.`);
  }

  /** Reports an error, and abandons the line. */
  fail(code: Diagnostic['code'], message: string, at = this.at()): never {
    this.report.error(at, code, message);
    this.index = this.text.length;
    throw ABANDON;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.index;
    if (!pattern.test(this.text)) return undefined;
    const start = this.index;
    this.index = pattern.lastIndex;
    return this.text.slice(start, this.index);
  }
}
