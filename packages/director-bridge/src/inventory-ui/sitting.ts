import type { InventoryDirector } from '@directors/inventory-director';
import { OK, type Text } from '@directors/kit';
import { type Belongings, belongingsOf } from '../belongings';
import type { Link } from '../plugin/lifetime';
import { Admission, type OpenResult } from './admission';
import { type Question, stillStands } from './amount';
import type { Beside, Desk } from './desk';
import type { InventoryUIOptions, Visit } from './options';

const EQUIPMENT: Beside = { kind: 'equipment' };

/** What one player has open. The bag is open whenever anything is. */
export class Sitting implements Desk {
  readonly own: Belongings;
  isOpen = false;
  beside: Beside | undefined;
  visit: Visit | undefined;
  question: Question | undefined;
  lifted: string | undefined;
  /** Why the last action was refused, and in which presentation. */
  feedback: { readonly presentationId: string; readonly text: Text } | undefined;
  /** Called after each opening and closing. */
  onChange = (): void => {};

  readonly admission: Admission;

  private readonly abort = (): void => this.close();

  constructor(
    readonly inventory: InventoryDirector,
    readonly options: InventoryUIOptions,
    readonly player: string,
    reaches: (target: string) => boolean,
    private readonly link: Link,
  ) {
    this.own = belongingsOf(options, player);
    this.admission = new Admission(this, reaches, link.report);
  }

  /** Opens the bag with something beside it: by default the equipment, if the player has any. */
  open(beside?: Beside, visit?: Visit): OpenResult {
    const { admission } = this;
    const toBag = admission.toContainer(this.own.bag);
    const result = toBag.ok && beside ? admission.to(beside, visit) : toBag;
    if (!result.ok) return result;
    this.arrange(true, beside ?? (admission.to(EQUIPMENT, undefined).ok ? EQUIPMENT : undefined), visit);
    return OK;
  }

  close(): void {
    if (this.isOpen) this.arrange(false, undefined, undefined);
  }

  /** Leaves the bag open by itself. */
  clearSide(): void {
    if (this.beside) this.arrange(true, undefined, undefined);
  }

  /** Steps back from what the player opened out of their bag. From anything else, it closes all. */
  back(): void {
    const { beside, visit } = this;
    if (visit || !beside || beside === EQUIPMENT || !this.open().ok) this.close();
  }

  /** Closes whatever the player may no longer have open, and says whether all was in order. */
  review(): boolean {
    const { admission, beside, visit, question } = this;
    if (!this.isOpen) return false;
    if (!admission.toContainer(this.own.bag).ok) this.close();
    else if (beside && !admission.to(beside, visit).ok) {
      if (visit) this.close();
      else this.open();
    } else if (question && !stillStands(this, question)) {
      this.question = undefined;
      this.onChange();
    } else return true;
    return false;
  }

  private arrange(isOpen: boolean, beside: Beside | undefined, visit: Visit | undefined): void {
    const ended = this.visit;
    ended?.signal?.removeEventListener('abort', this.abort);
    visit?.signal?.addEventListener('abort', this.abort);
    this.isOpen = isOpen;
    this.beside = beside;
    this.visit = visit;
    this.question = undefined;
    this.feedback = undefined;
    this.onChange();
    if (ended?.onClose) this.link.guard(ended.onClose)();
  }
}
