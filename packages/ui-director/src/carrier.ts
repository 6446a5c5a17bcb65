import { jsonEqual, OK, type Refusal, refuse } from '@directors/kit';
import type { Actions, Reached } from './actions';
import type { ActionResult, Drag, DropTarget } from './api/action';
import type { EntryRef } from './api/presentation';
import type { Herald } from './herald';
import type { Focus } from './navigation/focus';

/** The entry that a player has picked up, by pointer or by pad. */
export class Carrier {
  drag: Drag | null = null;

  private source: Reached | undefined;

  constructor(
    private readonly focus: Focus,
    private readonly actions: Actions,
    private readonly herald: Herald,
  ) {}

  start(ref: EntryRef | null = this.focus.ref): ActionResult {
    if (!ref) return refuse('missing-entry');
    const source = this.actions.reach(ref, (entry) => (entry.dragActionId ? undefined : 'action-mismatch'));
    if (typeof source === 'string') return refuse(source);
    this.carry(source, false);
    return OK;
  }

  drop(target?: DropTarget): ActionResult | Refusal<'not-dragging'> {
    const { source, drag } = this;
    if (!source || !drag) return refuse('not-dragging');
    this.cancel();
    return this.actions.submit({
      presentationId: drag.presentationId,
      revision: source.item.revision,
      entryId: drag.entryId,
      actionId: source.entry.dragActionId,
      // With no focus there is nowhere to drop, and no entry has an empty id.
      target: target ?? (drag.overWorld ? { world: true } : (this.focus.ref ?? '')),
    });
  }

  /** Says whether anything was being carried. */
  cancel(): boolean {
    if (!this.source) return false;
    this.carry(undefined, false);
    return true;
  }

  /** Says whether something is carried that can go there. */
  setOverWorld(overWorld: boolean): boolean {
    const { source } = this;
    if (!source || (overWorld && !source.item.view.worldDrop)) return false;
    this.carry(source, overWorld);
    return true;
  }

  /** Lets go if the entry is no longer what the player picked up, so that a drop never moves something else. */
  settle(): void {
    const { source, drag } = this;
    if (!source || !drag) return;
    const now = this.actions.reach(drag);
    if (typeof now !== 'string' && now.item === source.item && jsonEqual(now.entry, source.entry)) this.source = now;
    else this.cancel();
  }

  private carry(source: Reached | undefined, overWorld: boolean): void {
    this.source = source;
    this.drag = source ? Object.freeze({ presentationId: source.item.id, entryId: source.entry.id, overWorld }) : null;
    this.herald.touch();
    this.herald.raise('dragChanged', { player: this.herald.player, drag: this.drag });
  }
}
