import type { SavedEntry } from './api/saves';
import { compareIds } from './order';

interface Visit {
  readonly interactionIds: Set<string>;
  /** Came from a save, and the target has not been seen since. Its scene may still be on the way. */
  waiting: boolean;
}

/** The automatic options that have run for players who are still in their range. */
export class Visits {
  /** By player, and then by target id. */
  private readonly players = new Map<string, Map<string, Visit>>();

  constructor(saved: readonly SavedEntry[] = []) {
    for (const { player, targetId, interactionId } of saved) this.add(player, targetId, interactionId).waiting = true;
  }

  has(player: string, targetId: string, interactionId: string): boolean {
    return this.players.get(player)?.get(targetId)?.interactionIds.has(interactionId) ?? false;
  }

  add(player: string, targetId: string, interactionId: string): Visit {
    const visits = this.players.get(player) ?? new Map<string, Visit>();
    const visit = visits.get(targetId) ?? { interactionIds: new Set(), waiting: false };
    visit.interactionIds.add(interactionId);
    this.players.set(player, visits.set(targetId, visit));
    return visit;
  }

  /** Ends the visits that are over. `isInside` gives `undefined` for an id that is not registered. */
  review(player: string, isInside: (targetId: string) => boolean | undefined): void {
    const visits = this.players.get(player);
    if (!visits) return;
    for (const [targetId, visit] of visits) {
      const inside = isInside(targetId);
      if (inside) visit.waiting = false;
      else if (inside === false || !visit.waiting) visits.delete(targetId);
    }
  }

  forgetTarget(targetId: string): void {
    for (const visits of this.players.values()) visits.delete(targetId);
  }

  forgetPlayer(player: string): void {
    this.players.delete(player);
  }

  /** Everything, in an order that does not depend on history. */
  save(): SavedEntry[] {
    const sorted = <Value>(map: Map<string, Value>): [string, Value][] => [...map].sort(([a], [b]) => compareIds(a, b));
    return sorted(this.players).flatMap(([player, visits]) =>
      sorted(visits).flatMap(([targetId, { interactionIds }]) =>
        [...interactionIds].sort(compareIds).map((interactionId) => ({ player, targetId, interactionId })),
      ),
    );
  }
}
