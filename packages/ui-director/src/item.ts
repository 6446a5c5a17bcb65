import { deepFreeze } from '@directors/kit';
import type { AcceptedAction, ActionResult, Command } from './api/action';
import type { Anchor, EntryRef, Presentation } from './api/presentation';
import { LAYERS, type Surface } from './api/surface';
import type { Entry, View } from './api/view';
import type { Geometry } from './navigation/geometry';
import { findEntry, indexOfEntry } from './view/entry-index';

const NO_ENTRIES: readonly Entry[] = [];

/** A presentation as the screen keeps it. It is never handed out: `publish` gives its public form. */
export class Item {
  view: View = {};
  entries = NO_ENTRIES;
  visible = true;
  revision = 0;
  owner: string | undefined;
  anchor: Anchor | undefined;
  captures = false;
  derived = false;
  removed = false;
  /** Whether it is in its stage's `stack`. */
  stacked = false;
  /** When it was last put on top, and when it last took focus. Both only order items. */
  raisedAt = 0;
  focusedAt = 0;
  /** The entry that has focus while this is active, or −1. */
  focusIndex = -1;
  secondsLeft = Infinity;
  geometry: Geometry | undefined;
  interceptors: readonly ((command: Command) => boolean)[] = [];
  /** Set where the screen itself answers the actions, as for an entry's menu. */
  answer: ((action: AcceptedAction) => ActionResult) | undefined;
  /** The cache of `publish`. Whoever changes a public field clears it. */
  published: Presentation | undefined;

  private readonly refs: EntryRef[] = [];

  constructor(
    readonly id: string,
    public type: string,
    public surface: Surface,
  ) {}

  get layerRank(): number {
    return LAYERS.indexOf(this.surface.layer);
  }

  get focusedEntry(): Entry | undefined {
    return this.focusIndex < 0 ? undefined : this.entries[this.focusIndex];
  }

  /** False for a surface that only shows something, which would leave the player's commands with nowhere to go. */
  get answersCommands(): boolean {
    const { entries, view, surface, owner, interceptors } = this;
    return entries.length > 0 || interceptors.length > 0 || Boolean(view.tabs || owner || surface.cancelCloses);
  }

  /** The entry or tab with this id. */
  entry(id: string): Entry | undefined {
    return findEntry(this.entries, id) ?? findEntry(this.view.tabs, id);
  }

  canFocus(index: number): boolean {
    if (index < 0 || index >= this.entries.length) return false;
    return (this.entries[index] as Entry).enabled !== false || this.surface.navigation.focusDisabled;
  }

  /** Takes a view. Focus follows its entry, or goes to the nearest one. Among all-new entries it starts afresh. */
  setView(view: View): void {
    const { entries: before, focusIndex } = this;
    const focusedId = this.focusedEntry?.id;
    const entries = view.entries ?? NO_ENTRIES;
    this.view = view;
    this.entries = entries;
    if (focusedId === undefined) return;
    let index = entries[focusIndex]?.id === focusedId ? focusIndex : indexOfEntry(entries, focusedId);
    if (index < 0 && shareAnId(before, entries)) index = Math.min(focusIndex, entries.length - 1);
    this.focusIndex = index < 0 ? -1 : this.nearestFocusable(index);
  }

  /** Puts focus on the preferred start, unless it rests somewhere already. */
  startFocus(): void {
    if (this.focusIndex >= 0) return;
    this.focusIndex = this.nearestFocusable(Math.max(0, indexOfEntry(this.entries, this.view.initialFocus)));
  }

  /** Names the focused entry. Freezing costs more than a move of focus, so each place keeps its last. */
  focusRef(): EntryRef {
    const entryId = (this.focusedEntry as Entry).id;
    let ref = this.refs[this.focusIndex];
    if (ref?.entryId !== entryId) {
      ref = Object.freeze({ presentationId: this.id, entryId });
      this.refs[this.focusIndex] = ref;
    }
    return ref;
  }

  publish(): Presentation {
    const { id, type, visible, revision, view, owner, anchor, captures, derived } = this;
    this.published ??= deepFreeze({
      id,
      type,
      visible,
      revision,
      view,
      ...(owner !== undefined && { owner }),
      ...(anchor && { anchor }),
      ...(captures && { captures }),
      ...(derived && { derived }),
    });
    return this.published;
  }

  private nearestFocusable(index: number): number {
    for (let reach = 0; reach < this.entries.length; reach++) {
      if (this.canFocus(index + reach)) return index + reach;
      if (this.canFocus(index - reach)) return index - reach;
    }
    return -1;
  }
}

/** Positive if `a` is drawn over `b`. */
export function compareStacking(a: Item, b: Item): number {
  return a.layerRank - b.layerRank || a.surface.order - b.surface.order || a.raisedAt - b.raisedAt;
}

function shareAnId(before: readonly Entry[], after: readonly Entry[]): boolean {
  return after.some(({ id }) => findEntry(before, id));
}
