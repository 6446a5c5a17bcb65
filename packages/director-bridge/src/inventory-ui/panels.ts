import type { ContainerView, Receipt } from '@directors/inventory-director';
import type { JsonObject } from '@directors/kit';
import type { Screen, View } from '@directors/ui-director';
import type { Link } from '../plugin/lifetime';
import type { PresentedAction, Presenter, PresentOptions } from '../present/contract';
import { present } from '../present/present';
import { amountView } from './amount';
import { bagView, chestView, equipmentView, launcherView, vendorView } from './container-views';
import { craftingView } from './crafting';
import { type Desk, vendorOf } from './desk';
import { Responses } from './responses';
import type { Sitting } from './sitting';
import { INVENTORY_IDS } from './surfaces';

type Panel = Pick<PresentOptions<View>, 'id' | 'type' | 'view'> & { readonly onRemoved: () => void };

/** Keeps one player's screen in step with what they have open. */
export class Panels {
  private readonly responses: Responses;
  private readonly presenters: Presenter[] = [];
  /** The presentations that nothing has happened to since they were built. */
  private readonly fresh = new Set<string>();
  /** An action may change several things, and the panels are built once, after the last. */
  private answering = false;

  constructor(
    private readonly sitting: Sitting,
    private readonly screen: Screen,
    private readonly link: Link,
  ) {
    const { inventory, options } = sitting;
    this.responses = new Responses(sitting);
    if (options.launcher !== false) this.addLauncher();
    this.addPanels();
    sitting.onChange = () => this.refresh();
    link.defer(inventory.on('changed', (receipt) => this.isConcerned(receipt) && this.catchUp()));
    link.defer(inventory.on('loaded', () => this.afterLoad()));
    // Not on `dragChanged`, which comes before the drop that ends a drag: a new view would make that drop stale.
    link.defer(screen.subscribe(() => this.followDrag()));
    link.defer(() => sitting.close());
    link.onUpdate(() => sitting.review());
  }

  private addLauncher(): void {
    const { sitting } = this;
    this.add({
      id: INVENTORY_IDS.launcher,
      type: 'bag-launcher',
      view: () => sitting.inventory.getContainer(sitting.own.bag) && launcherView(),
      actions: { toggle: () => (sitting.isOpen ? sitting.close() : sitting.open()) },
      // It is part of the HUD, so it comes back after a reset.
      onRemoved: () => {},
    });
  }

  /** The last to be shown takes the focus: the bag over the equipment, and a chest over the bag. */
  private addPanels(): void {
    const { sitting } = this;
    const { own } = sitting;
    const { equipment, bag, container, crafting, amount } = INVENTORY_IDS;
    const clearSide = (): void => sitting.clearSide();
    const dropQuestion = (): void => {
      sitting.question = undefined;
    };
    this.addPanel({
      id: equipment,
      type: 'equipment',
      view: () => this.draw(equipment, sitting.beside?.kind === 'equipment' && own.equipment, equipmentView),
      onRemoved: () => sitting.beside?.kind === 'equipment' && clearSide(),
    });
    this.addPanel({
      id: bag,
      type: 'bag',
      view: () => this.draw(bag, sitting.isOpen && own.bag, bagView),
      onRemoved: () => sitting.close(),
    });
    this.addPanel({
      id: container,
      type: () => (vendorOf(sitting) === undefined ? 'chest' : 'vendor'),
      view: () => this.draw(container, sitting.beside?.kind === 'container' && sitting.beside.container, otherView),
      onRemoved: () => sitting.beside?.kind === 'container' && clearSide(),
    });
    this.addPanel({
      id: crafting,
      type: 'crafting',
      view: () => (sitting.beside?.kind === 'crafting' ? craftingView(sitting, sitting.beside) : undefined),
      onRemoved: () => sitting.beside?.kind === 'crafting' && clearSide(),
    });
    this.addPanel(
      {
        id: amount,
        type: 'amount',
        view: () => sitting.question && amountView(sitting, sitting.question),
        onRemoved: dropQuestion,
      },
      dropQuestion,
    );
  }

  private addPanel(panel: Panel, onCancel = (): void => this.sitting.back()): void {
    this.add({
      ...panel,
      view: () => this.viewOf(panel),
      onAction: (action) => this.answer(action),
      onCancel: () => {
        onCancel();
        this.refresh();
      },
    });
  }

  private answer(action: PresentedAction): void {
    this.answering = true;
    try {
      this.responses.answer(action);
    } finally {
      this.answering = false;
      this.refresh();
    }
  }

  private viewOf({ id, view: build }: Panel): View | null | undefined {
    const unchanged = this.fresh.has(id) && this.screen.get(id);
    if (unchanged) return unchanged.view;
    const view = build();
    this.fresh.add(id);
    const { feedback } = this.sitting;
    if (!view || feedback?.presentationId !== id) return view;
    return { ...view, data: { ...(view.data as JsonObject | undefined), feedback: feedback.text } };
  }

  private add(options: PresentOptions<View>): void {
    this.presenters.push(this.link.defer(present(this.screen, { ...options, onError: this.link.report })));
  }

  private draw(id: string, shown: string | false, build: (desk: Desk, shown: ContainerView) => View): View | undefined {
    const container = shown === false ? undefined : this.sitting.inventory.getContainer(shown);
    // Built first, so that a view which fails is not taken for the one on screen.
    const view = container && build(this.sitting, container);
    if (container) this.responses.drawn.set(id, container);
    else this.responses.drawn.delete(id);
    return view;
  }

  private isConcerned({ containers }: Receipt): boolean {
    const { own, beside } = this.sitting;
    return containers.some(
      (id) =>
        id === own.bag ||
        id === own.equipment ||
        id === own.overflow ||
        (beside?.kind === 'container' && id === beside.container) ||
        (beside?.kind === 'crafting' && beside.containers?.includes(id)),
    );
  }

  /** A chest belongs to a moment that the load has replaced. One that a script opened goes with its conversation. */
  private afterLoad(): void {
    const { sitting } = this;
    sitting.question = undefined;
    sitting.feedback = undefined;
    if (sitting.visit && !sitting.visit.signal) sitting.close();
    this.catchUp();
  }

  private followDrag(): void {
    const { drag } = this.screen;
    const stack = drag && this.responses.stackAt(drag.presentationId, drag.entryId);
    const lifted = stack?.area && stack.cells.length > 1 ? stack.id : undefined;
    if (lifted === this.sitting.lifted) return;
    this.sitting.lifted = lifted;
    this.refresh();
  }

  private catchUp(): void {
    this.sitting.review();
    this.refresh();
  }

  private refresh(): void {
    if (this.answering) return;
    this.fresh.clear();
    this.screen.batch(() => {
      for (const presenter of this.presenters) presenter.refresh();
    });
  }
}

function otherView(desk: Desk, container: ContainerView): View {
  return (container.vendor ? vendorView : chestView)(desk, container);
}
