import { type DirectorError, directorError } from '@directors/kit';
import type { NamedValues } from './result';

/** What wrong notation throws. */
export interface NotationError
  extends DirectorError<'invalid-notation' | 'invalid-dice' | 'missing-value' | 'limit-exceeded'> {
  /** Where the fault is, as an index into the notation. The message counts from 1. */
  readonly position: number;
}

const NAME = /@([\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}\p{N}_]+)*)/uy;
const DECIMAL = /\d+(?:\.\d+)?|\.\d+/y;
const SPACE = /[\s\u200b]*/y;

/** Each `@name` in a notation. */
export function namesIn(notation: string): string[] {
  return Array.from(notation.matchAll(new RegExp(NAME, 'gu')), (match) => match[1] as string);
}

/** The number given for a name, if there is a finite one. */
export function namedValue(values: NamedValues | undefined, name: string): number | undefined {
  const value = values?.[name];
  return Number.isFinite(value) ? (value as number) + 0 : undefined;
}

/** Reads the tokens of one notation, and words its errors. Space may stand between any two tokens. */
export class Scanner {
  /** Where the next token begins. */
  position = 0;
  /** Whether space came before the next token. */
  spaced = false;

  constructor(
    private readonly source: string,
    private readonly values: NamedValues | undefined,
  ) {
    this.moveTo(0);
  }

  get done(): boolean {
    return this.position === this.source.length;
  }

  /** Says whether a sticky pattern matches here. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.source);
  }

  /** Takes the token that a sticky pattern matches here, if it does. */
  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const token = this.source.slice(this.position, pattern.lastIndex);
    this.moveTo(pattern.lastIndex);
    return token;
  }

  /** Takes a token that must come next. */
  require(pattern: RegExp, expected: string): void {
    if (this.take(pattern) === undefined) throw this.expected(expected);
  }

  /** Takes an unsigned number or a named value, if one is next. */
  number(): number | undefined {
    const start = this.position;
    const digits = this.take(DECIMAL);
    if (digits !== undefined) {
      if (Number.isFinite(Number(digits))) return Number(digits);
      throw this.error('invalid-notation', 'this number is too large', start);
    }
    const name = this.take(NAME)?.slice(1);
    if (name === undefined) return undefined;
    const value = namedValue(this.values, name);
    if (value !== undefined) return value;
    throw this.error('missing-value', `expected a finite number for "${name}" in the "values" option`, start);
  }

  /** Guards a count of dice or sides. */
  whole(value: number, least: number, what: string, position: number): number {
    if (Number.isInteger(value) && value >= least) return value;
    throw this.error('invalid-dice', `expected a whole number from ${least} for ${what}, but found ${value}`, position);
  }

  /** The error for a token that does not belong here. */
  expected(what: string): NotationError {
    const [next] = this.source.slice(this.position, this.position + 2);
    return this.error('invalid-notation', `expected ${what}, but found ${next ? `"${next}"` : 'the end'}`);
  }

  error(code: NotationError['code'], problem: string, position = this.position): NotationError {
    const shown = this.source.length > 80 ? `${this.source.slice(0, 80)}…` : this.source;
    return Object.assign(directorError(code, `Dice "${shown}", at position ${position + 1}: ${problem}.`), {
      position,
    });
  }

  private moveTo(position: number): void {
    SPACE.lastIndex = position;
    SPACE.test(this.source);
    this.position = SPACE.lastIndex;
    this.spaced = this.position > position;
  }
}
