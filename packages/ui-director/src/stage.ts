import type { EntryRef } from './api/presentation';
import type { Layer, Surface } from './api/surface';
import type { Entry } from './api/view';
import { compareStacking, type Item } from './item';
import { inModalLayer } from './surfaces';

/**
 * A label, a toast or a meter affects nothing else, so thousands can come and go without the stack being worked out
 * again. One that is interactive in passthrough begins to once it captures or takes focus.
 */
function affectsOthers({ surface, captures, focusedAt }: Item): boolean {
  const { interactive, popup, inputMode, cursor, slot, hides, suppressesGameplay } = surface;
  if (interactive === true || captures || focusedAt > 0) return true;
  return Boolean(popup || inputMode || cursor || slot || suppressesGameplay) || hides.length > 0;
}

/** What is on one screen, and what follows from how it is stacked: what is hidden, blocked and interactive. */
export class Stage {
  readonly items = new Map<string, Item>();
  /** The items that can affect others. After `restack` they run from the top down. */
  readonly stack: Item[] = [];
  readonly hiddenLayers = new Set<Layer>();
  /** The modal or system surface that blocks all below it. */
  modal: Item | undefined;
  passthrough = false;
  /** Set by whatever may have changed the stack. */
  stale = false;

  private readonly hiders = new Set<Item>();
  private clock = 0;

  add(item: Item): void {
    this.items.set(item.id, item);
    this.enlist(item);
  }

  /** Puts an item on the stack, if it has come to affect others. */
  enlist(item: Item): void {
    if (item.stacked || !affectsOthers(item)) return;
    item.stacked = true;
    this.stack.push(item);
    this.stale = true;
  }

  delete(item: Item): void {
    this.items.delete(item.id);
    this.disturb(item);
    if (item.stacked) this.stack.splice(this.stack.indexOf(item), 1);
    item.stacked = false;
  }

  /** Notes that an item changed in more than its view. */
  disturb(item: Item): void {
    this.stale ||= item.stacked;
  }

  /** A number above all that it has given, for ordering items by when something happened to them. */
  tick(): number {
    return ++this.clock;
  }

  restack(): void {
    this.stale = false;
    this.stack.sort((a, b) => compareStacking(b, a));
    this.hiddenLayers.clear();
    this.hiders.clear();
    // From the top down, so that of two surfaces which hide each other the higher one is left.
    for (const item of this.stack) {
      if (item.surface.hides.length === 0 || !this.isShown(item)) continue;
      this.hiders.add(item);
      for (const layer of item.surface.hides) this.hiddenLayers.add(layer);
    }
    this.modal = this.stack.find((item) => isModal(item.surface) && this.isShown(item));
  }

  isShown(item: Item): boolean {
    return item.visible && (!this.hiddenLayers.has(item.surface.layer) || this.hiders.has(item));
  }

  isBlocked(item: Item): boolean {
    return this.modal !== undefined && compareStacking(item, this.modal) < 0;
  }

  /** Says whether an item is shown and would take input, were no modal in its way. */
  takesInput(item: Item): boolean {
    const { interactive } = item.surface;
    return (interactive === 'passthrough' ? this.passthrough || item.captures : interactive) && this.isShown(item);
  }

  isInteractive(item: Item): boolean {
    return this.takesInput(item) && !this.isBlocked(item);
  }

  /** The entry, if it is there and shown. */
  shownEntry({ presentationId, entryId }: EntryRef): Entry | undefined {
    const item = this.items.get(presentationId);
    return item && this.isShown(item) ? item.entry(entryId) : undefined;
  }
}

function isModal(surface: Surface): boolean {
  return inModalLayer(surface) && surface.interactive === true && !surface.popup;
}
