import { jsonEqual, type Refusal, refuse } from '@directors/kit';
import type { Actions, Reached } from './actions';
import type { AcceptedAction, ActionReason, ActionResult } from './api/action';
import type { ChangeResult, EntryRef, ScreenPoint } from './api/presentation';
import type { Carrier } from './carrier';
import type { Item } from './item';
import type { Presentations } from './presentations';
import { anchorSchema, argument } from './requests';
import type { Stage } from './stage';
import type { SurfaceRegistry } from './surfaces';

const ID = 'directors:menu';
const TYPE = 'context-menu';

/** The context menu made from an entry's `menu`. A choice in it is submitted as an action of that entry. */
export class EntryMenu {
  private open: { readonly menu: Item; readonly ref: EntryRef; source: Reached } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly presentations: Presentations,
    private readonly surfaces: SurfaceRegistry,
    private readonly actions: Actions,
    private readonly carrier: Carrier,
  ) {}

  show(given: EntryRef | null, at?: ScreenPoint): ChangeResult | Refusal<ActionReason | 'no-menu'> {
    const source = given ? this.actions.reach(given) : 'missing-entry';
    if (typeof source === 'string') return refuse(source);
    const { item, entry } = source;
    if (!entry.menu?.length) return refuse('no-menu');
    const ref = { presentationId: item.id, entryId: entry.id };
    const anchor = at === undefined ? ref : argument(anchorSchema, at, 'at');
    const view = { title: entry.label, entries: entry.menu.map((line) => ({ id: line.actionId, ...line })) };
    const answer = (action: AcceptedAction): ActionResult => this.choose(item, ref, action.actionId);
    this.presentations.remove(ID, 'dismissed');
    const result = this.presentations.present({
      id: ID,
      type: TYPE,
      surface: this.surfaces.require(TYPE),
      view,
      anchor,
      derived: true,
      answer,
    });
    if (result.ok) {
      this.carrier.cancel();
      this.open = { menu: this.stage.items.get(ID) as Item, ref, source };
    }
    return result;
  }

  /** Closes the menu if its entry has changed, so that a choice never falls on something else. */
  settle(): void {
    const { open } = this;
    if (!open) return;
    const entry = open.source.item.removed ? undefined : this.stage.shownEntry(open.ref);
    if (open.menu.removed) this.open = undefined;
    else if (entry && jsonEqual(entry, open.source.entry)) open.source = { item: open.source.item, entry };
    else this.presentations.discard(open.menu, 'dismissed');
  }

  private choose(item: Item, ref: EntryRef, actionId: string): ActionResult {
    this.presentations.remove(ID, 'closed');
    // The game's own `context-menu` may be a modal, which must not block the entry that it stood for.
    this.stage.restack();
    this.stage.stale = true;
    if (actionId === item.entry(ref.entryId)?.dragActionId) return this.carrier.start(ref);
    return this.actions.submit({ ...ref, revision: item.revision, actionId });
  }
}
