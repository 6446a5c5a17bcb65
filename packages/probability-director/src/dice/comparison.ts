/** A test of one die or one total against a number. */
export interface Comparison {
  readonly operator: '=' | '<>' | '<' | '<=' | '>' | '>=';
  readonly value: number;
}

/** Counts successes, less failures, in place of adding values. */
export interface Scoring {
  readonly success: Comparison;
  readonly failure: Comparison | undefined;
}

/** Says whether a value passes a comparison. */
export function matches({ operator, value }: Comparison, shown: number): boolean {
  switch (operator) {
    case '=':
      return shown === value;
    case '<>':
      return shown !== value;
    case '<':
      return shown < value;
    case '<=':
      return shown <= value;
    case '>':
      return shown > value;
    case '>=':
      return shown >= value;
  }
}

/** What a value counts as: 1 for a success, less 1 for a failure. */
export function scoreOf({ success, failure }: Scoring, shown: number): number {
  return Number(matches(success, shown)) - Number(failure !== undefined && matches(failure, shown));
}
