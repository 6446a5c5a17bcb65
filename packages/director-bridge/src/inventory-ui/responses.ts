import type { ContainerView, StackView } from '@directors/inventory-director';
import type { PresentedAction } from '../present/contract';
import { questionFor } from './amount';
import { slotOf } from './cells';
import { Handling, type Objection } from './handling';
import type { Sitting } from './sitting';
import { GAME_ACTION, inHand } from './stack-look';
import { INVENTORY_IDS } from './surfaces';
import { explain } from './words';

/** Answers the actions of one player's panels. An entry names only a slot, so it reaches nothing that is not open. */
export class Responses {
  /** The container that each presentation shows, as it was when that was drawn. */
  readonly drawn = new Map<string, ContainerView>();

  private readonly handling: Handling;

  constructor(private readonly sitting: Sitting) {
    this.handling = new Handling(sitting);
  }

  answer(action: PresentedAction): void {
    const { sitting } = this;
    if (!sitting.review() || this.isBehind()) return;
    const { presentationId } = action;
    const asked = presentationId === INVENTORY_IDS.amount;
    sitting.feedback = undefined;
    const objection = asked ? this.onQuestion(action) : this.onPanel(action);
    if (objection)
      sitting.feedback = { presentationId: asked ? INVENTORY_IDS.bag : presentationId, text: explain(objection) };
  }

  /** The stack that an entry stands for. */
  stackAt(presentationId: string, entryId: string): StackView | undefined {
    const container = this.drawn.get(presentationId);
    const slot = slotOf(entryId);
    return container && slot !== undefined ? this.sitting.inventory.stackAt(container.id, slot) : undefined;
  }

  /** Inside a listener, a container can have changed before the panels have heard of it. */
  private isBehind(): boolean {
    return [...this.drawn.values()].some((drawn) => this.sitting.inventory.getContainer(drawn.id) !== drawn);
  }

  private onPanel(action: PresentedAction): Objection | undefined {
    const { sitting, handling } = this;
    switch (action.actionId) {
      case 'sort':
        return handling.sort();
      case 'take-all':
        return handling.takeAll();
      case 'craft':
      case 'craft-all':
        return handling.craft(action.entryId, action.actionId === 'craft-all');
      case 'crafting':
        return objectionIn(sitting.open({ ...sitting.options.handCrafting, kind: 'crafting' }));
      case 'overflow':
        return objectionIn(sitting.open({ kind: 'container', container: sitting.own.overflow, takeOnly: true }));
      case 'close':
        sitting.close();
        return undefined;
      default:
        return this.onCell(action);
    }
  }

  private onCell({ presentationId, entryId, actionId, target }: PresentedAction): Objection | undefined {
    const { sitting, handling } = this;
    const stack = this.stackAt(presentationId, entryId);
    if (!stack) return undefined;
    if (target) return this.onDrop(stack, target);
    if (actionId.startsWith(GAME_ACTION)) return this.onGameAction(actionId.slice(GAME_ACTION.length), stack);
    if (actionId === 'open') return objectionIn(sitting.open({ kind: 'container', container: stack.inner ?? '' }));
    // The equipment need not be open for this, so the review has not covered it.
    const barred = actionId === 'equip' && objectionIn(sitting.admission.toContainer(sitting.own.equipment));
    if (barred) return barred;
    sitting.question = questionFor(actionId, stack);
    return sitting.question ? undefined : handling.apply(actionId, stack);
  }

  private onDrop(stack: StackView, target: NonNullable<PresentedAction['target']>): Objection | undefined {
    if (target.world) return this.handling.apply('drop', stack);
    const container = this.drawn.get(target.presentationId);
    return container && this.handling.drop(stack, { container: container.id, slot: slotOf(target.entryId) });
  }

  private onGameAction(name: string, stack: StackView): Objection | undefined {
    const action = this.sitting.options.actions?.[name];
    const subject = inHand(this.sitting, stack);
    return action?.when?.(subject) === false ? undefined : objectionIn(action?.run(subject));
  }

  private onQuestion({ actionId, value }: PresentedAction): Objection | undefined {
    const { question } = this.sitting;
    if (!question) return undefined;
    this.sitting.question = actionId === 'set' ? { ...question, amount: value as number } : undefined;
    return actionId === 'confirm' ? this.handling.apply(question.verb, question.stack, question.amount) : undefined;
  }
}

function objectionIn(result: unknown): Objection | undefined {
  const { ok, reason, rule } = (result ?? {}) as Partial<Objection> & { readonly ok?: unknown };
  return ok === false ? { reason: String(reason), rule } : undefined;
}
