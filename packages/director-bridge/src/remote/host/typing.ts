import { jsonEqual, type Result } from '@directors/kit';
import type { Presentation, Screen } from '@directors/ui-director';
import type { Order } from '../orders';

/** Revisions of one presentation between which its player did nothing but enter values. */
interface Run {
  readonly presentationId: string;
  readonly first: number;
  readonly last: number;
}

/** What a presentation asks of its player, without the values entered and the figures that follow from them. */
function questionOf({ type, view: { title, text, entries = [], tabs } }: Presentation): unknown {
  const fields = entries.map((entry) => ({ ...entry, input: entry.input && { ...entry.input, value: undefined } }));
  return { type, title, text, fields, tabs };
}

/**
 * A value that a player enters comes back to them as a new revision, a round trip later. This keeps that echo from
 * making stale what they do meanwhile, as when they type an amount and confirm it. Any other change still does.
 */
export class Typing {
  private run: Run | undefined;

  constructor(private readonly screen: Screen) {}

  submit(action: Extract<Order, { type: 'action' }>): Result {
    const { screen } = this;
    const { presentationId } = action;
    const run = this.runThrough(action);
    const before = screen.get(presentationId);
    const result = screen.submitAction({ ...action, revision: run?.last ?? action.revision });
    if (!result.ok) return result;
    const after = action.value === undefined ? undefined : screen.get(presentationId);
    const isEcho = before && after && jsonEqual(questionOf(before), questionOf(after));
    this.run = isEcho ? { presentationId, first: run?.first ?? action.revision, last: after.revision } : undefined;
    return result;
  }

  private runThrough({ presentationId, revision }: { presentationId: string; revision: number }): Run | undefined {
    const { run } = this;
    return run?.presentationId === presentationId && revision >= run.first && revision <= run.last ? run : undefined;
  }
}
