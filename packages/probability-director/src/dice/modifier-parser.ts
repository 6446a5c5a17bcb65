import type { Comparison, Scoring } from './comparison';
import type { Clamp, Explosion, Reroll, Selection, Step } from './expression';
import { type Faces, facesWithout } from './faces';
import type { Scanner } from './scanner';

/** A hyphen, or any of the dashes that a word processor makes of it. */
export const MINUS = /[-\u2010-\u2015−]/y;

const COMPARISON = /<>|!=|<=|>=|[=<>≤≥≠]/y;
const SPELLINGS: Readonly<Record<string, Comparison['operator']>> = { '!=': '<>', '≠': '<>', '≤': '<=', '≥': '>=' };

/** What follows a set of dice or a group. */
export interface Modifiers<Kind> {
  readonly steps: readonly Kind[];
  readonly scoring: Scoring | undefined;
}

/** Reads the modifiers of a set of dice. */
export function parseDiceModifiers(scanner: Scanner, faces: Faces, cap: number): Modifiers<Step> {
  return parseModifiers<Step>(
    scanner,
    () =>
      parseSelection(scanner) ??
      parseClamp(scanner) ??
      parseReroll(scanner, faces) ??
      parseExplosion(scanner, faces, cap),
  );
}

/** Reads the modifiers of a group. */
export function parseGroupModifiers(scanner: Scanner): Modifiers<Selection> {
  return parseModifiers(scanner, () => parseSelection(scanner));
}

/** Counting may be written anywhere, since `5d10!>=8` already means another thing. It always happens last. */
function parseModifiers<Kind>(scanner: Scanner, parseStep: () => Kind | undefined): Modifiers<Kind> {
  const steps: Kind[] = [];
  let scoring: Scoring | undefined;
  for (;;) {
    const step = parseStep();
    if (step) {
      steps.push(step);
    } else if (!scoring && scanner.sees(COMPARISON)) {
      scoring = parseScoring(scanner);
    } else {
      return { steps, scoring };
    }
  }
}

function parseScoring(scanner: Scanner): Scoring {
  const success = parseComparison(scanner) as Comparison;
  if (!scanner.take(/f/iy)) return { success, failure: undefined };
  const failure = parseComparison(scanner);
  if (!failure) throw scanner.expected('what counts as a failure, such as "f=1"');
  return { success, failure };
}

function parseSelection(scanner: Scanner): Selection | undefined {
  // `1d6 d8` is far more likely to lack a plus than to mean "drop 8".
  const token = scanner.take(scanner.spaced ? /k[hl]?|d[hl]/iy : /[kd][hl]?/iy)?.toLowerCase();
  if (!token) return undefined;
  const start = scanner.position;
  const count = scanner.number() ?? (token === 'd' ? undefined : 1);
  if (count === undefined) throw scanner.expected('how many dice to drop');
  return {
    kind: 'select',
    drops: token === 'kl' || token === 'dh' ? 'highest' : 'lowest',
    count: scanner.whole(count, 0, 'how many to keep or drop', start),
    allBut: token.startsWith('k'),
  };
}

function parseClamp(scanner: Scanner): Clamp | undefined {
  const token = scanner.take(/min|max/iy)?.toLowerCase();
  // A die that is at least 3 is the greater of its face and 3.
  return token ? { kind: 'clamp', operator: token === 'min' ? 'max' : 'min', bound: parseSigned(scanner) } : undefined;
}

/**
 * `r1r2` is one reroll of ones and twos, as people mean it. Taken in turn, the second could bring a one back.
 * `rr6` is how some tools write `r6`, and does not reroll the lowest face as well.
 */
function parseReroll(scanner: Scanner, faces: Faces): Reroll | undefined {
  const start = scanner.position;
  const once = scanner.sees(/ro/iy);
  const when: Comparison[] = [];
  while (scanner.take(once ? /ro/iy : /rr?(?!o)/iy)) {
    when.push(parseComparison(scanner) ?? { operator: '=', value: Math.min(...faces.runs.map((run) => run.from)) });
  }
  if (when.length === 0) return undefined;
  const ending = once ? faces : when.reduce(facesWithout, faces);
  if (ending.count === 0) {
    throw scanner.error('invalid-dice', 'this reroll never ends, as every face is rerolled. "ro" rerolls once', start);
  }
  return { kind: 'reroll', when, faces: ending };
}

function parseExplosion(scanner: Scanner, faces: Faces, cap: number): Explosion | undefined {
  if (scanner.spaced && scanner.sees(/!=/y)) throw scanner.expected('"<>" for "not equal", or no space before "!"');
  const token = scanner.take(/!!?p?/iy)?.toLowerCase();
  if (!token) return undefined;
  const when = parseComparison(scanner) ?? { operator: '=', value: Math.max(...faces.runs.map((run) => run.to)) };
  if (scanner.sees(/!/y)) throw scanner.expected('one explosion with one comparison, such as "!>=5"');
  return { kind: 'explode', when, faces, cap, compound: token.startsWith('!!'), penalty: Number(token.endsWith('p')) };
}

/** A bare number means "equal to". It takes no sign, so `1d6!-1` subtracts. */
function parseComparison(scanner: Scanner): Comparison | undefined {
  const token = scanner.take(COMPARISON);
  if (token) return { operator: SPELLINGS[token] ?? (token as Comparison['operator']), value: parseSigned(scanner) };
  const value = scanner.number();
  return value === undefined ? undefined : { operator: '=', value };
}

function parseSigned(scanner: Scanner): number {
  const negative = scanner.take(MINUS);
  const value = scanner.number();
  if (value === undefined) throw scanner.expected('a number');
  return negative ? 0 - value : value;
}
