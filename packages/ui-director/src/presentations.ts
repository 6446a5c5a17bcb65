import { OK, type Refusal, refuse, type Success } from '@directors/kit';
import type { PresentationChange, RemovalCause } from './api/events';
import type { Anchor, ChangeResult, PresentationRequest } from './api/presentation';
import type { Surface } from './api/surface';
import type { View } from './api/view';
import type { Herald } from './herald';
import { Item } from './item';
import { LIMITS } from './limits';
import { argument, flag, presentationSchema } from './requests';
import type { Stage } from './stage';
import type { SurfaceRegistry } from './surfaces';
import { copyView } from './view/copy';

/** A request that has been checked, and whose view is the screen's own. */
export interface Showing {
  readonly id: string;
  readonly type: string;
  readonly surface: Surface;
  readonly view: View;
  readonly visible?: boolean;
  readonly owner?: string;
  readonly anchor?: Anchor;
  readonly duration?: number;
  readonly derived?: boolean;
  readonly answer?: Item['answer'];
}

/** How the other parts of a screen hear of items. */
export interface ItemHooks {
  /** It came into view, on top of its layer. */
  raised(item: Item): void;
  removed(item: Item): void;
}

/** Every change to what is on a screen, with its revision and its event. */
export class Presentations {
  private readonly anchored = new Set<Item>();
  /** The items that remove themselves in time. */
  readonly timed = new Set<Item>();

  constructor(
    public lastRevision: number,
    private readonly stage: Stage,
    private readonly surfaces: SurfaceRegistry,
    private readonly herald: Herald,
    private readonly hooks: ItemHooks,
  ) {}

  show(request: PresentationRequest): ChangeResult {
    const { id, type, view = {}, visible, owner, anchor, duration } = argument(presentationSchema, request, 'request');
    const surface = this.surfaces.require(type);
    return this.present({ id, type, surface, view: copyView(view, id), visible, owner, anchor, duration });
  }

  present(showing: Showing): ChangeResult {
    const { id, type, surface, anchor, duration = surface.duration } = showing;
    const existing = this.stage.items.get(id);
    if (this.exhausted) return refuse('revisions-exhausted');
    if (!existing && this.stage.items.size >= LIMITS.presentations) return refuse('too-many-presentations');
    if (existing) this.stage.delete(existing);
    const item = existing ?? new Item(id, type, surface);
    item.visible = showing.visible ?? true;
    item.owner = showing.owner;
    item.anchor = anchor;
    item.derived = showing.derived ?? false;
    item.answer = showing.answer;
    if (anchor && 'entryId' in anchor) this.anchored.add(item);
    else this.anchored.delete(item);
    this.mount(item, type, surface, showing.view);
    this.setDuration(item, duration);
    return this.revise(item, 'shown');
  }

  updateView(id: string, view: View): ChangeResult {
    const item = this.stage.items.get(id);
    if (!item) return refuse('unknown-presentation');
    return this.replaceView(item, copyView(view, id, item.entries));
  }

  replaceView(item: Item, view: View): ChangeResult {
    if (this.exhausted) return refuse('revisions-exhausted');
    const { answersCommands } = item;
    item.setView(view);
    if (item.answersCommands !== answersCommands) this.stage.disturb(item);
    return this.revise(item, 'view');
  }

  setVisible(id: string, visible: boolean): ChangeResult {
    const item = this.stage.items.get(id);
    if (!item) return refuse('unknown-presentation');
    if (item.visible === flag(visible, 'visible')) return { ok: true, revision: item.revision };
    if (this.exhausted) return refuse('revisions-exhausted');
    item.visible = visible;
    this.stage.disturb(item);
    if (visible) this.raise(item);
    return this.revise(item, 'visibility');
  }

  setType(id: string, type: string): ChangeResult {
    const surface = this.surfaces.require(type);
    const item = this.stage.items.get(id);
    if (!item) return refuse('unknown-presentation');
    if (item.type === type && item.surface === surface) return { ok: true, revision: item.revision };
    if (this.exhausted) return refuse('revisions-exhausted');
    if (surface.duration !== item.surface.duration) this.setDuration(item, surface.duration);
    this.stage.delete(item);
    this.mount(item, type, surface, item.view);
    return this.revise(item, 'type');
  }

  setCapture(id: string, captures: boolean): Success | Refusal<'unknown-presentation'> {
    const item = this.stage.items.get(id);
    if (!item) return refuse('unknown-presentation');
    if (item.captures === flag(captures, 'captures')) return OK;
    item.captures = captures;
    this.stage.enlist(item);
    this.stage.disturb(item);
    this.announce(item, 'capture');
    return OK;
  }

  toggle(request: PresentationRequest | string): ChangeResult {
    if (typeof request === 'string') return this.setVisible(request, !this.stage.items.get(request)?.visible);
    const item = this.stage.items.get(request?.id);
    if (!item?.visible) return this.show(request);
    this.discard(item, 'closed');
    return { ok: true, revision: item.revision };
  }

  remove(id: string, cause: RemovalCause): Success | Refusal<'unknown-presentation'> {
    const item = this.stage.items.get(id);
    if (!item) return refuse('unknown-presentation');
    this.discard(item, cause);
    return OK;
  }

  discard(item: Item, cause: RemovalCause): void {
    item.removed = true;
    this.stage.delete(item);
    this.anchored.delete(item);
    this.timed.delete(item);
    this.hooks.removed(item);
    const { herald } = this;
    const { id: presentationId, revision } = item;
    herald.touch();
    herald.raise('presentationChanged', { player: herald.player, presentationId, change: 'removed', revision, cause });
  }

  /** Removes those of some items that match, and says whether any did. */
  discardAll(items: Iterable<Item>, cause: RemovalCause, matches: (item: Item) => unknown = () => true): boolean {
    const doomed = [...items].filter(matches);
    for (const item of doomed) this.discard(item, cause);
    return doomed.length > 0;
  }

  dismissPopups(except?: Item): boolean {
    return this.discardAll(
      this.stage.stack,
      'dismissed',
      (item) => item.surface.popup && item.visible && item !== except,
    );
  }

  /** Removes what is anchored to an entry that is no longer shown. */
  dismissOrphans(): void {
    if (this.anchored.size > 0 && this.discardAll(this.anchored, 'dismissed', (item) => this.isOrphan(item))) {
      this.dismissOrphans();
    }
  }

  private isOrphan({ anchor }: Item): boolean {
    return anchor !== undefined && 'entryId' in anchor && !this.stage.shownEntry(anchor);
  }

  private get exhausted(): boolean {
    return this.lastRevision >= Number.MAX_SAFE_INTEGER;
  }

  private mount(item: Item, type: string, surface: Surface, view: View): void {
    item.type = type;
    item.surface = surface;
    item.captures = surface.captures ?? false;
    item.setView(view);
    this.stage.add(item);
    if (item.visible) this.raise(item);
  }

  private setDuration(item: Item, duration: number | undefined): void {
    item.secondsLeft = duration ?? Infinity;
    if (duration === undefined) this.timed.delete(item);
    else this.timed.add(item);
  }

  private raise(item: Item): void {
    const { slot, interactive } = item.surface;
    item.raisedAt = this.stage.tick();
    if (slot) this.discardAll(this.stage.stack, 'displaced', (other) => other !== item && contests(slot, other));
    // A popup that opens from an entry of another popup is its submenu, and leaves it open.
    const parent =
      item.anchor && 'entryId' in item.anchor ? this.stage.items.get(item.anchor.presentationId) : undefined;
    if (interactive === true && !parent?.surface.popup) this.dismissPopups(item);
    this.hooks.raised(item);
  }

  private revise(item: Item, change: PresentationChange['change']): ChangeResult {
    item.revision = ++this.lastRevision;
    this.announce(item, change);
    return { ok: true, revision: item.revision };
  }

  private announce(item: Item, change: PresentationChange['change']): void {
    const { herald } = this;
    item.published = undefined;
    herald.touch();
    if (!herald.wants('presentationChanged')) return;
    herald.raise('presentationChanged', {
      player: herald.player,
      presentationId: item.id,
      change,
      revision: item.revision,
    });
  }
}

function contests(slot: Surface['slot'], { visible, surface: other }: Item): boolean {
  return visible && other.slot !== undefined && (other.slot === slot || other.slot === 'full' || slot === 'full');
}
