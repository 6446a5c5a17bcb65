import type { ErrorHandler, Refusal, Success } from '@directors/kit';
import { OK, refuse } from '@directors/kit';
import { type Beside, type Desk, isCarried } from './desk';
import type { Visit } from './options';

/** What a call that opens a panel returns. */
export type OpenResult = Success | Refusal<'unknown-container' | 'no-access' | 'out-of-reach'>;

/** Decides whether a player may have something open. It is asked on opening, on each action and on each update. */
export class Admission {
  constructor(
    private readonly desk: Desk,
    private readonly reaches: (target: string) => boolean,
    private readonly report: ErrorHandler,
  ) {}

  toContainer(container: string): OpenResult {
    const { inventory, options, player } = this.desk;
    if (!inventory.getContainer(container)) return refuse('unknown-container');
    try {
      return !options.access || options.access(player, container) ? OK : refuse('no-access');
    } catch (error) {
      this.report(error);
      return refuse('no-access');
    }
  }

  /** Without a visit, it is something that the player opened from their own bag. */
  to(beside: Beside, visit: Visit | undefined): OpenResult {
    const { desk } = this;
    if (visit?.signal?.aborted) return refuse('no-access');
    if (visit?.target !== undefined && !this.reaches(visit.target)) return refuse('out-of-reach');
    if (beside.kind === 'equipment') return this.toContainer(desk.own.equipment);
    if (beside.kind === 'crafting') return this.toAll(beside.containers);
    const { container } = beside;
    // A pouch that has been stolen or given away is no longer the player's to reach into.
    if (!visit && container !== desk.own.overflow && !isCarried(desk, container)) return refuse('no-access');
    return this.toContainer(container);
  }

  private toAll(containers: readonly string[] | undefined): OpenResult {
    for (const container of containers ?? []) {
      const result = this.toContainer(container);
      if (!result.ok) return result;
    }
    return OK;
  }
}
