import type { JsonObject } from '@directors/kit';
import type { RefusalReason } from '../api/results';
import type { Catalog } from '../catalog';
import type { Exact } from '../exact';
import type { Item } from '../item';
import { LIMITS } from '../limits';
import { Refused, show } from '../refusal';
import type { Rulebook } from '../rulebook';
import type { SavedStack } from '../save/format';
import { Container } from './container';
import type { Holding } from './holding';
import { Journal } from './journal';
import type { Spot } from './layout';
import { Registry } from './registry';
import { Setup } from './setup';
import { Stack } from './stack';

/** A saved stack that has no place in today's content. */
export interface AsideStack {
  readonly container: string;
  readonly stack: SavedStack;
  readonly reason: RefusalReason;
}

/** The whole state, and the few changes that all others are made of. Each can be undone through the journal. */
export class Ledger {
  readonly containers = new Registry<Container>();
  readonly stacks = new Registry<Stack>();
  readonly journal = new Journal();
  readonly setup = new Setup(this.journal);
  aside: readonly AsideStack[] = [];
  nextStack = 1;

  constructor(
    readonly catalog: Catalog,
    readonly rulebook: Rulebook,
  ) {}

  /** The container that a call names. */
  container(id: string | undefined): Container {
    const container = this.containers.get(id as string);
    if (container) return container;
    throw new Refused('unknown-container', `There is no container ${show(id)}.`, { container: id });
  }

  /** The stack that a call names. */
  stack(id: string): Stack {
    const stack = this.stacks.get(id);
    if (stack) return stack;
    throw new Refused('unknown-stack', `There is no stack ${show(id)}.`, { stack: id });
  }

  addContainer(container: Container): void {
    this.journal.touch(container);
    this.journal.put(this.containers, container.id, container);
  }

  /** Forgets a container that has been emptied. */
  deleteContainer(container: Container): void {
    this.journal.touch(container);
    this.journal.put(this.containers, container.id, undefined);
  }

  /** Makes a stack that is in no container yet. A bag shares its id with its inside, so that must be free too. */
  createStack(item: Item, spot: Spot, savedId?: string): Stack {
    let id = savedId ?? this.takeId();
    while (item.inside && this.containers.has(id)) id = this.takeId();
    const stack = new Stack(id, item, 0, undefined, spot);
    this.journal.put(this.stacks, id, stack);
    if (item.inside) {
      stack.inner = new Container(id, item.inside, stack);
      this.addContainer(stack.inner);
    }
    return stack;
  }

  /** Forgets a stack that has been detached, and whose inside has been emptied. */
  deleteStack(stack: Stack): void {
    this.journal.put(this.stacks, stack.id, undefined);
    if (stack.inner) this.deleteContainer(stack.inner);
  }

  /** Puts a detached stack on a free spot, with the units that it now has. */
  attach(stack: Stack, container: Container, spot: Spot, quantity: number, data: JsonObject | undefined): void {
    assertCountable(container, stack.item, container.holdings.get(stack.item), quantity);
    this.link(stack, container, spot, quantity, data);
    this.journal.onUndo(() => this.unlink(stack));
  }

  /** Takes a stack out of its container. The step must then attach it or delete it. */
  detach(stack: Stack): void {
    const { home, spot, quantity, data } = stack;
    this.unlink(stack);
    this.journal.onUndo(() => this.link(stack, home, spot, quantity, data));
  }

  /** Adds units to a stack, or takes some but not all. */
  adjust(stack: Stack, by: number): void {
    const holding = stack.home.holdings.get(stack.item) as Holding;
    assertCountable(stack.home, stack.item, holding, by);
    this.resize(stack, holding, by);
    this.journal.onUndo(() => this.resize(stack, stack.home.holdings.get(stack.item) as Holding, -by));
  }

  private takeId(): string {
    const id = `#${this.nextStack}`;
    this.journal.assign(this, 'nextStack', this.nextStack + 1);
    return id;
  }

  private link(stack: Stack, container: Container, spot: Spot, quantity: number, data: JsonObject | undefined): void {
    if (stack.quantity === 0 || data !== stack.data) stack.unitWeight = stack.item.unitWeight(data);
    stack.container = container;
    stack.spot = spot;
    stack.quantity = quantity;
    stack.data = data;
    container.occupy(stack);
    this.propagate(stack, stack.weight);
    if (stack.inner) this.journal.touch(stack.inner);
  }

  private unlink(stack: Stack): void {
    this.propagate(stack, -stack.weight);
    if (stack.inner) this.journal.touch(stack.inner);
    stack.home.vacate(stack);
    stack.container = undefined;
  }

  private resize(stack: Stack, holding: Holding, by: number): void {
    holding.adjust(stack, by);
    this.propagate(stack, stack.unitWeight * BigInt(by));
  }

  /** Carries a change of a stack, and of its weight, up through all that holds it. */
  private propagate(changed: Stack, weight: Exact): void {
    for (let stack: Stack | undefined = changed; stack; stack = stack.container?.owner) {
      stack.view = undefined;
      const { container } = stack;
      if (!container) return;
      this.journal.touch(container);
      container.weight += weight;
      if (weight > 0n && container.layout.maxWeight !== undefined) this.journal.burdened.push(container);
    }
  }
}

function assertCountable({ id }: Container, item: Item, holding: Holding | undefined, more: number): void {
  const room = LIMITS.quantity - (holding?.count ?? 0);
  if (more <= room) return;
  const message = `${show(id)} can count at most ${LIMITS.quantity} of ${show(item.id)}.`;
  throw new Refused('too-many', message, { container: id, item: item.id, by: more - room });
}
