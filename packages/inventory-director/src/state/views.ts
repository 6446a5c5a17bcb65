import { deepFreeze } from '@directors/kit';
import type { ContainerView, InventorySnapshot, KeptAside, StackView } from '../api/views';
import { fromExact } from '../exact';
import type { Container } from './container';
import type { Ledger } from './ledger';
import type { Stack } from './stack';

/** A stack's view, which is built once for each change. */
export function stackView(stack: Stack): StackView {
  stack.view ??= deepFreeze(buildStackView(stack));
  return stack.view;
}

/** A container's view, which is built once for each change. */
export function containerView(container: Container): ContainerView {
  container.view ??= deepFreeze(buildContainerView(container));
  return container.view;
}

/** What is being kept aside, as the game sees it. */
export function asideViews({ aside }: Ledger): KeptAside[] {
  return aside.map(({ container, stack: { item, quantity }, reason }) => ({ container, item, quantity, reason }));
}

/** All public state. */
export function buildSnapshot(ledger: Ledger): InventorySnapshot {
  return {
    items: ledger.catalog.itemList,
    recipes: ledger.catalog.recipeList,
    containers: containersById(ledger).map(containerView),
    keptAside: asideViews(ledger),
  };
}

/** Every container in the order of ids. */
export function containersById({ containers }: Ledger): Container[] {
  return containers.sorted().map(([, container]) => container);
}

function buildStackView(stack: Stack): StackView {
  const { id, item, quantity, data, home, inner } = stack;
  const { slot, cells, rotation } = stack.spot;
  const slotId = home.layout.idOf(slot);
  const corner = home.layout.refOf(slot);
  const box = item.footprint(rotation);
  return {
    id,
    item: item.id,
    quantity,
    container: home.id,
    slot,
    cells: [...cells],
    weight: fromExact(stack.weight),
    ...(data && { data }),
    ...(slotId !== undefined && { slotId }),
    ...(typeof corner === 'object' && box && { area: { ...corner, width: box.width, height: box.height, rotation } }),
    ...(inner && { inner: inner.id }),
  };
}

function buildContainerView(container: Container): ContainerView {
  const { id, settings, layout, owner } = container;
  return {
    id,
    layout: layout.kind,
    stacks: container.stacks().map(stackView),
    weight: fromExact(container.weight),
    ...settings,
    ...(layout.kind !== 'unbounded' && { capacity: layout.capacity }),
    ...(owner && { item: owner.item.id, parent: owner.home.id }),
  };
}
