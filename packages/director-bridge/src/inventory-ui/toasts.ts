import type { Change, Receipt } from '@directors/inventory-director';
import type { Unsubscribe } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import { type Desk, isCarried } from './desk';
import { LABEL } from './handling';
import { nameOf } from './stack-look';
import { say } from './words';

/** Tells a player of each item that comes to them, other than by their own hand in the panels. */
export function toastReceipts(desk: Desk, screen: Screen): Unsubscribe {
  const { inventory, own, player } = desk;
  const isTheirs = (container: string | undefined): boolean => container === own.overflow || isCarried(desk, container);
  // What a bag or equipment starts with is no news.
  const existing = (): string[] => [own.bag, own.equipment].filter((id) => inventory.getContainer(id));
  let known = existing();

  const onChanged = (receipt: Receipt): void => {
    if (!receipt.containers.some((id) => id === own.bag || id === own.equipment || id === own.overflow)) return;
    const before = known;
    known = existing();
    if (screen.disposed || (receipt.label === LABEL && receipt.player === player)) return;
    const isNew = (container: string | undefined): boolean =>
      known.some((id) => id === container && !before.includes(id));
    const arrivals = receipt.changes.filter(({ from, to }) => isTheirs(to) && !isTheirs(from) && !isNew(to));
    for (const arrival of totals(arrivals, own.overflow)) toast(desk, screen, arrival);
  };
  const onLoaded = (): void => {
    known = existing();
  };
  const stops = [inventory.on('changed', onChanged), inventory.on('loaded', onLoaded)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** One gift may fill several stacks. */
function totals(changes: readonly Change[], overflow: string): Iterable<Change> {
  const sums = new Map<string, Change>();
  for (const change of changes) {
    const key = JSON.stringify([change.item, change.to === overflow, change.data?.name]);
    sums.set(key, { ...change, quantity: change.quantity + (sums.get(key)?.quantity ?? 0) });
  }
  return sums.values();
}

function toast({ inventory, own }: Desk, screen: Screen, { item: id, data, quantity, to }: Change): void {
  const item = inventory.getItem(id);
  if (!item) return;
  const waits = to === own.overflow;
  screen.toast({
    title: say(waits ? 'overflow' : 'received'),
    text: [{ text: nameOf(item, data) }, ...(quantity > 1 ? [{ text: ` ×${quantity}` }] : [])],
    data: { icon: item.icon, tone: waits ? 'warning' : undefined },
  });
}
