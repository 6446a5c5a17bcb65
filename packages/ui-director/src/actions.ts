import { OK, refuse } from '@directors/kit';
import type {
  AcceptedAction,
  ActionAttempt,
  ActionReason,
  ActionRequest,
  ActionResult,
  ActionValue,
  DropTarget,
  EntryTarget,
} from './api/action';
import type { Entry } from './api/view';
import type { Herald } from './herald';
import type { Item } from './item';
import type { Stage } from './stage';
import { acceptsValue, currentValue } from './view/values';

/** An entry that a player can act on, and the item that holds it. */
export interface Reached {
  readonly item: Item;
  readonly entry: Entry;
}

/** A request may come from a network, so any field may be missing or of the wrong kind. That is a refusal. */
type Untrusted = Partial<ActionRequest>;

/** The seam between UI and gameplay: it checks each action against the screen as it is now. */
export class Actions {
  constructor(
    private readonly stage: Stage,
    private readonly herald: Herald,
  ) {}

  submit(request: Untrusted): ActionResult {
    const { herald } = this;
    const verdict = this.judge(request);
    if (typeof verdict === 'string') {
      herald.raise('actionAttempted', describeRefusal(herald.player, request, verdict));
      return refuse(verdict);
    }
    const { item, action } = verdict;
    if (herald.wants('actionAttempted')) herald.raise('actionAttempted', { ...action, ok: true });
    if (item.answer) return item.answer(action);
    herald.raise('actionAccepted', action);
    return OK;
  }

  /** As `choose`, for an entry that may not be there. */
  submitEntry({ presentationId, entryId }: Untrusted): ActionResult {
    const item = this.stage.items.get(presentationId as string);
    const actionId = item?.entry(entryId as string)?.actionId;
    return this.submit({ presentationId, entryId, revision: item?.revision, actionId });
  }

  /** Submits an entry's own action, if it has one, at the current revision. */
  choose({ id: presentationId, revision }: Item, entry: Entry | undefined, value?: ActionValue): void {
    if (entry?.actionId === undefined) return;
    this.submit({ presentationId, revision, entryId: entry.id, actionId: entry.actionId, value });
  }

  /**
   * Finds an entry that the player can act on, or says why not. The revision is checked if there is one, and
   * `offers` if it is given.
   */
  reach(ref: Partial<EntryTarget>, offers?: (entry: Entry) => ActionReason | undefined): Reached | ActionReason {
    const { presentationId, entryId, revision } = ref;
    const item = this.stage.items.get(presentationId as string);
    if (!item) return 'unknown-presentation';
    if (!this.stage.isShown(item)) return 'hidden';
    if (item.view.enabled === false) return 'view-disabled';
    if (revision !== undefined && revision !== item.revision) return 'stale-revision';
    if (!entryId) return 'missing-entry';
    const entry = item.entry(entryId);
    if (!entry) return 'unknown-entry';
    const mismatch = offers?.(entry);
    if (mismatch) return mismatch;
    if (entry.enabled === false) return 'entry-disabled';
    return this.stage.isBlocked(item) ? 'blocked-by-modal' : { item, entry };
  }

  private judge(request: Untrusted): { item: Item; action: AcceptedAction } | ActionReason {
    const { presentationId, entryId, revision = Number.NaN, actionId } = request;
    const dropping = request.target !== undefined;
    const reached = this.reach({ presentationId, entryId, revision }, (entry) => checkOffer(entry, actionId, dropping));
    if (typeof reached === 'string') return reached;
    const { item, entry } = reached;

    const input = actionId === entry.actionId ? entry.input : undefined;
    if (request.value !== undefined && !(input && acceptsValue(input, request.value))) return 'invalid-value';
    const value = request.value ?? (input && currentValue(input));
    const target = dropping ? this.resolveTarget(reached, request.target) : undefined;
    if (dropping && !target) return 'invalid-target';

    const action: AcceptedAction = {
      player: this.herald.player,
      presentationId: item.id,
      revision,
      entryId: entry.id,
      actionId: actionId as string,
      ...(value !== undefined && { value }),
      ...(target && { target: Object.freeze(target) }),
    };
    return { item, action: Object.freeze(action) };
  }

  private resolveTarget(source: Reached, target: ActionRequest['target']): DropTarget | undefined {
    const given: Partial<DropTarget> = typeof target === 'string' ? { entryId: target } : (target ?? {});
    if (given.world === true) return source.item.view.worldDrop ? { world: true } : undefined;
    const { presentationId = source.item.id, entryId, revision } = given as Partial<EntryTarget>;
    const reached = this.reach({ presentationId, entryId, revision });
    if (typeof reached === 'string' || reached.entry === source.entry) return undefined;
    return { presentationId, entryId: reached.entry.id, ...(revision !== undefined && { revision }) };
  }
}

function checkOffer(entry: Entry, actionId: string | undefined, dropping: boolean): ActionReason | undefined {
  if (actionId === undefined) return 'action-mismatch';
  if (actionId === ((dropping && entry.dragActionId) || entry.actionId)) return undefined;
  const line =
    dropping || actionId === entry.dragActionId ? undefined : entry.menu?.find((line) => line.actionId === actionId);
  if (!line) return 'action-mismatch';
  return line.enabled === false ? 'entry-disabled' : undefined;
}

/** Keeps only what is well formed, so that the event is JSON and shares nothing with the caller. */
function describeRefusal(player: string, request: Untrusted, reason: ActionReason): ActionAttempt {
  const { presentationId, revision, entryId, actionId, value } = request;
  return {
    player,
    ...(typeof presentationId === 'string' && { presentationId }),
    ...(Number.isFinite(revision) && { revision }),
    ...(typeof entryId === 'string' && { entryId }),
    ...(typeof actionId === 'string' && { actionId }),
    ...((typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) && { value }),
    ok: false,
    reason,
  };
}
