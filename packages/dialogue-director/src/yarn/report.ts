import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../limits';
import type { Diagnostic } from './api';
import type { At } from './syntax';

type Code = Diagnostic['code'];

/** A director checks these as it runs, so the rest of the story can be played while they are mended. */
const SURVIVABLE: readonly Code[] = ['reference/unknown-node', 'type/unsettled'];

/** How many names one compilation compares for its suggestions. It keeps a story full of faults linear. */
const COMPARISON_BUDGET = 1_000_000;

/** Comparing two names takes time in the square of their length, and no name that is typed by hand is longer. */
const LONGEST_COMPARED = 100;

/** Collects the diagnostics of one compilation. */
export class Report {
  /** The first error that makes the program unfit to run. */
  fatal: string | undefined;
  readonly found: Diagnostic[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private comparisons = 0;

  error(at: At, code: Code, message: string, suggestion?: string): void {
    if (!SURVIVABLE.includes(code)) this.fatal ??= `${at.file}:${at.line}:${at.column}: ${message}`;
    this.add('error', at, code, message, suggestion);
  }

  warn(at: At, code: Code, message: string, suggestion?: string): void {
    this.add('warning', at, code, message, suggestion);
  }

  /** The name that was most likely meant, if any is close. */
  nearest(name: string, names: Iterable<string>): string | undefined {
    if (name.length > LONGEST_COMPARED) return undefined;
    let found: string | undefined;
    let least = name.length < 4 ? 2 : 3;
    for (const other of names) {
      if (++this.comparisons > COMPARISON_BUDGET) break;
      if (other === name || Math.abs(other.length - name.length) >= least) continue;
      const edits = distance(name.toLowerCase(), other.toLowerCase());
      if (edits < least) [found, least] = [other, edits];
    }
    return found;
  }

  private add(severity: Diagnostic['severity'], at: At, code: Code, message: string, suggestion?: string): void {
    const count = ++this.counts[severity];
    if (count === LIMITS.diagnostics + 1) {
      this.found.push({ severity, code, message: `${message} Further ${severity}s are left out.`, ...at });
    } else if (count <= LIMITS.diagnostics) {
      const offer = suggestion && { message: `${message} Did you mean "${suggestion}"?`, suggestion };
      this.found.push({ severity, code, message, ...at, ...offer });
    }
  }
}
