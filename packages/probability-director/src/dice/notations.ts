import { directorError, isDirectorError } from '@directors/kit';
import { invalidArgument } from '../arguments';
import { BoundedCache } from '../bounded-cache';
import { LIMITS } from '../limits';
import type { Expression } from './expression';
import { parseNotation } from './parser';
import type { NamedValues } from './result';
import { namedValue, namesIn } from './scanner';

/** A notation with names in it. Each set of values is parsed by itself, so that every limit is known before a roll. */
interface Template {
  readonly kind: 'template';
  readonly names: readonly string[];
}

/** Parses notation, and remembers the recent ones. */
export class Notations {
  private readonly plain = new BoundedCache<string, Expression | Template>(LIMITS.cachedNotations);
  private readonly filled = new BoundedCache<string, Expression>(LIMITS.cachedNotations);

  constructor(private readonly explosionCap: number) {}

  parse(notation: string, values?: NamedValues): Expression {
    const known = this.plain.get(notation) ?? this.learn(notation, values);
    if (known.kind !== 'template') return known;
    const key = `${known.names.map((name) => namedValue(values, name)).join()}:${notation}`;
    return this.filled.get(key) ?? this.filled.add(key, parseNotation(notation, values, this.explosionCap));
  }

  /** Checks the notation in a definition. Where it has names, only its form can be judged yet. */
  validate(notation: string, path: string): void {
    const names = namesIn(notation);
    try {
      parseNotation(notation, Object.fromEntries(names.map((name) => [name, 1])), this.explosionCap);
    } catch (error) {
      if (!isDirectorError(error)) throw error;
      if (names.length > 0 && error.code === 'invalid-dice') return;
      throw Object.assign(directorError(error.code, `${path}: ${error.message}`), error);
    }
  }

  private learn(notation: string, values: NamedValues | undefined): Expression | Template {
    if (typeof notation !== 'string') throw invalidArgument('notation', 'a string such as "2d6+1"', notation);
    const expression = parseNotation(notation, values, this.explosionCap);
    const names = notation.includes('@') ? namesIn(notation) : [];
    return this.plain.add(notation, names.length > 0 ? { kind: 'template', names } : expression);
  }
}
