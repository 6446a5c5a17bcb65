import { OK, type Refusal, refuse, type Success } from '@directors/kit';
import type { EntryRef } from '../api/presentation';
import type { FocusReason } from '../api/screen';
import type { Entry } from '../api/view';
import type { Herald } from '../herald';
import type { Item } from '../item';
import type { Stage } from '../stage';
import { inModalLayer } from '../surfaces';
import { indexOfEntry } from '../view/entry-index';

/** Decides which presentation is active. Each item remembers its own entry, so focus returns to where it was. */
export class Focus {
  active: Item | undefined;
  entry: Entry | undefined;
  /** Rises whenever focus moves. */
  moves = 0;

  private holder: Item | undefined;
  private cachedRef: EntryRef | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly herald: Herald,
  ) {}

  get ref(): EntryRef | null {
    if (!this.holder) return null;
    this.cachedRef ??= this.holder.focusRef();
    return this.cachedRef;
  }

  /** The popup or modal that keeps navigation to itself. */
  get trap(): Item | undefined {
    const { stage } = this;
    return stage.stack.find((item) => item.surface.popup && stage.isInteractive(item)) ?? stage.modal;
  }

  /** Gives focus to what has just appeared, unless the player is busy with something in a higher layer. */
  offer(item: Item): void {
    if (item.surface.interactive !== true) return;
    const rival = this.latest(
      (other) => other !== item && other.visible && !other.surface.popup && !inModalLayer(other.surface),
    );
    if (!rival || item.layerRank >= rival.layerRank) item.focusedAt = this.stage.tick();
  }

  set(presentationId: string, entryId: string | undefined): Success | Refusal<FocusReason> {
    const item = this.stage.items.get(presentationId);
    if (!item) return refuse('unknown-presentation');
    if (!this.stage.isShown(item)) return refuse('hidden');
    if (!this.stage.takesInput(item)) return refuse('not-interactive');
    if ((this.trap ?? item) !== item) return refuse('blocked-by-modal');
    if (entryId !== undefined) {
      const index = indexOfEntry(item.entries, entryId);
      if (!item.canFocus(index)) return refuse(index < 0 ? 'unknown-entry' : 'entry-disabled');
      item.focusIndex = index;
    }
    this.activate(item);
    return OK;
  }

  activate(item: Item): void {
    item.focusedAt = this.stage.tick();
    this.stage.enlist(item);
    this.setActive(item);
  }

  /** Chooses the active presentation anew, after the stack has changed. */
  elect(): void {
    const { stage } = this;
    // What is interactive only in passthrough has focus only while it is pointed at, so the game keeps its keys.
    for (const item of stage.stack)
      if (item.surface.interactive !== true && !stage.takesInput(item)) item.focusedAt = 0;
    this.setActive(this.trap ?? this.latest((item) => stage.isInteractive(item)));
  }

  /** Catches up with the active item's entry, and tells of a move. */
  settle(): void {
    const { active, herald } = this;
    active?.startFocus();
    const entry = active?.focusedEntry;
    const holder = entry && active;
    const moved = holder !== this.holder || entry?.id !== this.entry?.id;
    this.holder = holder;
    this.entry = entry;
    if (!moved) return;
    this.cachedRef = undefined;
    this.moves++;
    herald.touch();
    if (herald.wants('focusChanged')) herald.raise('focusChanged', { player: herald.player, focus: this.ref });
  }

  private setActive(item: Item | undefined): void {
    if (item !== this.active) this.herald.touch();
    this.active = item;
  }

  /** Of the matching items that want focus, the one that had it last, or else the highest. */
  private latest(matches: (item: Item) => boolean): Item | undefined {
    let latest: Item | undefined;
    for (const item of this.stage.stack) {
      const wantsFocus = item.surface.interactive === true || item.captures || item.focusedAt > 0;
      if (wantsFocus && item.answersCommands && item.focusedAt > (latest?.focusedAt ?? -1) && matches(item))
        latest = item;
    }
    return latest;
  }
}
