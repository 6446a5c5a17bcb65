import { directorError } from '@directors/kit';
import type { InventoryReader, Rule, RuleContext } from './api/inventory';
import type { Change } from './api/results';
import { type Exact, fromExact } from './exact';
import { Refused, show } from './refusal';
import type { Container } from './state/container';
import type { Journal, Mark } from './state/journal';

/** Judges what a transaction ends with: the weight limits, and then the game's own rules. */
export class Rulebook {
  /** True while a rule runs. It may read, but may take no step. */
  judging = false;
  private readonly rules: readonly Rule[];

  constructor(
    rules: Rule | readonly Rule[],
    private readonly reader: () => InventoryReader,
    private readonly report: (error: unknown) => void,
  ) {
    this.rules = [rules].flat();
    if (this.rules.some((rule) => typeof rule !== 'function')) {
      throw directorError('invalid-definition', 'rules: expected a function, or a list of functions.');
    }
  }

  /** Refuses what was done since a mark, if anything forbids it. */
  judge(journal: Journal, since: Mark): void {
    const { burdened, changes } = journal;
    for (let i = since.burdened; i < burdened.length; i++) assertBearable(burdened[i] as Container);
    // A rule that asks `craftable` must not be asked about that in turn.
    if (this.rules.length === 0 || this.judging) return;
    const context = { ...journal.receipt(), inventory: this.reader() };
    this.judging = true;
    try {
      for (const change of changes.slice(since.changes)) {
        for (const rule of this.rules) this.ask(rule, change, context);
      }
    } finally {
      this.judging = false;
    }
  }

  private ask(rule: Rule, change: Change, context: RuleContext): void {
    let objection: string | undefined;
    try {
      objection = objectionIn(rule(change, context), rule.name || 'rule');
    } catch (error) {
      this.report(error);
      objection = 'rule-failed';
    }
    if (objection === undefined) return;
    const { item, to, from } = change;
    const message = `The game's rule ${show(objection)} forbids this change to ${show(item)}.`;
    throw new Refused('vetoed', message, { rule: objection, container: to ?? from, item });
  }
}

/** Throws if a callback that must answer at once gave a promise. */
export function assertSynchronous(answer: unknown, what: string): void {
  if (typeof (answer as PromiseLike<unknown> | undefined)?.then !== 'function') return;
  // What it goes on to do will throw, and this error already says why.
  Promise.resolve(answer).catch(() => {});
  throw directorError('async-callback', `${what} returned a promise, so nothing was changed. Await before the call.`);
}

function objectionIn(verdict: ReturnType<Rule>, name: string): string | undefined {
  assertSynchronous(verdict, 'A rule');
  if (typeof verdict === 'string') return verdict;
  if (typeof verdict === 'object') return verdict?.ok === false ? (verdict.reason ?? name) : undefined;
  return verdict === false ? name : undefined;
}

/** A limit refuses only what ends above it and worse than before, so that an overfull bag can be emptied. */
function assertBearable({ id, weight, weightBefore, layout: { maxWeight } }: Container): void {
  if (maxWeight === undefined || weight <= maxWeight || weight <= (weightBefore as Exact)) return;
  const by = fromExact(weight - maxWeight);
  throw new Refused('too-heavy', `${show(id)} would be ${by} over its weight limit.`, { container: id, by });
}
