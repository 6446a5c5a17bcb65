import type {
  Change,
  ContainerView,
  InventoryDirector,
  InventoryResult,
  InventorySnapshot,
  Operations,
  Rule,
} from '@directors/inventory-director';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { items, recipes, world } from './content';

type Name = keyof Operations<unknown>;
type Call = [name: Name, request: object];
type Pick = <T>(options: readonly T[]) => T;
type Totals = Map<string, number>;

const ids = items.map(({ id }) => id);

/** Each operation's request, drawn from what exists now so that most calls mean something. */
function requests(pick: Pick, { containers: views }: InventorySnapshot): Record<Name, () => object> {
  const stacks = views.flatMap((view) => view.stacks);
  const container = () => pick(views).id;
  const some = () => pick(stacks.length > 0 ? stacks : [{ id: '#0', item: 'coin', container: 'bag', slot: 0 }]);
  const stack = () => some().id;
  const quantity = () => pick([undefined, undefined, undefined, 1, 1, 2, 3, 7, 60, 150, -1]);
  const slot = () => pick([undefined, 0, 1, 2, 5]);
  const flag = () => pick([false, true]);
  const held = () => {
    const { item, container } = some();
    return { item, container, quantity: quantity(), partial: flag(), nested: flag() };
  };
  const place = () => ({ slot: slot(), rotation: pick([undefined, undefined, 90, 180]) });
  const twin = (id: string) => {
    const item = stacks.find((each) => each.id === id)?.item;
    return pick([stack(), ...stacks.filter((each) => each.item === item).map((each) => each.id)]);
  };
  return {
    createContainer: () => ({ id: pick(['x', 'y']), slots: 2, contents: [{ item: pick(ids) }] }),
    updateContainer: () => ({ id: pick(['bag', 'x']), slots: pick([2, 6, 9]), maxWeight: pick([4, 30, null]) }),
    removeContainer: () => ({ id: pick(['x', 'y']), moveTo: pick([undefined, container()]), discard: flag() }),
    add: () => ({
      container: container(),
      item: pick(ids),
      quantity: quantity(),
      partial: flag(),
      overflow: pick([undefined, undefined, 'case']),
    }),
    remove: () => ({ ...held(), discard: flag() }),
    transfer: (from = held()) => ({ ...from, from: from.container, to: container(), slot: slot(), free: flag() }),
    move: () => ({ stack: stack(), to: container(), quantity: pick([undefined, quantity()]), ...place() }),
    swap: () => ({ stack: stack(), with: stack() }),
    split: () => ({ stack: stack(), quantity: quantity(), slot: slot() }),
    merge: (id = stack()) => ({ stack: id, into: twin(id) }),
    sort: () => ({ container: container(), by: pick([undefined, 'weight', 'value', 'tag']) }),
    takeAll: () => ({ from: container(), to: container(), partial: flag() }),
    equip: () => ({ stack: stack(), to: 'worn', slot: pick([undefined, 'off']) }),
    unequip: () => ({ from: 'worn', slot: pick(['main', 'off', 'back']), to: container() }),
    setData: () => ({ stack: stack(), data: { fuel: pick([undefined, 0, 9]) }, quantity: pick([undefined, 1]) }),
    craft: () => ({ recipe: pick(recipes).id, container: 'bag', also: ['case'], times: quantity(), partial: flag() }),
    buy: () => ({
      vendor: 'shop',
      container: 'bag',
      item: pick(['apple', 'gem']),
      quantity: quantity(),
      partial: flag(),
    }),
    sell: () => ({ vendor: 'shop', ...held(), wallet: 'bag' }),
    barter: (a = some(), b = some()) => ({
      from: a.container,
      to: b.container,
      give: [{ stack: a.id }],
      take: [{ item: b.item }],
    }),
    reclaim: () => ({ to: container() }),
  };
}

function stocked(rules: Rule, onError: () => void) {
  const { inventory, give } = world({ rules, onError });
  for (const [container, ...stock] of [
    ['bag', 'coin', 'oak', 'pine'],
    ['shop', 'coin', 'apple', 'gem'],
  ]) {
    for (const item of stock) give(container!, item, item === 'coin' ? 60 : 5);
  }
  for (const item of ['pouch', 'pouch', 'sword', 'pike', 'shield', 'can', 'gem']) give('chest', item);
  give('case', 'hammer');
  give('worn', 'sword');
  return inventory;
}

function bump(totals: Totals, key: string, by: number) {
  const total = (totals.get(key) ?? 0) + by;
  if (total === 0) totals.delete(key);
  else totals.set(key, total);
}

function census({ containers: views }: InventorySnapshot, byContainer: boolean) {
  const totals: Totals = new Map();
  for (const { container, item, quantity } of views.flatMap((view) => view.stacks)) {
    bump(totals, byContainer ? `${container} ${item}` : item, quantity);
  }
  return totals;
}

/** The model: who holds how much, kept from receipts alone. */
function replay(model: Totals, changes: readonly Change[]) {
  for (const { from, to, item, quantity } of changes) {
    if (from) bump(model, `${from} ${item}`, -quantity);
    if (to) bump(model, `${to} ${item}`, quantity);
  }
}

/** What one call may do to the world's totals, worked out from the request and not from the receipt. */
function expectedTotals(before: InventorySnapshot, [name, request]: Call, moved: number) {
  const totals = census(before, false);
  const { item, contents, discard, recipe } = request as Record<string, never>;
  if (discard || recipe === 'shield') return undefined;
  if (name === 'add') bump(totals, item!, moved);
  if (name === 'remove') bump(totals, item!, -moved);
  if (name === 'createContainer') bump(totals, (contents![0] as { item: string }).item, 1);
  if (name === 'craft') {
    bump(totals, 'pine', -2 * moved);
    bump(totals, 'apple', moved);
  }
  return totals;
}

/** A container's weight, worked out from the definitions. */
function grams(inventory: InventoryDirector, id: string): number {
  return inventory.find(id).reduce((sum, { item, quantity, data, inner }) => {
    const fuel = item === 'can' ? (data!.fuel as number) * 800 : 0;
    return sum + (inventory.getItem(item)!.weight * 1000 + fuel) * quantity + (inner ? grams(inventory, inner) : 0);
  }, 0);
}

/** The name of each rule that a container breaks. */
function faults(inventory: InventoryDirector, view: ContainerView, weightBefore = 0) {
  const { id, stacks, capacity = Infinity, weight, maxWeight = Infinity, slots, parent, maxStack } = view;
  const cells = stacks.flatMap((stack) => stack.cells);
  const holds = {
    overlap: new Set(cells).size === cells.length,
    bounds: cells.every((cell) => cell < capacity),
    weight: weight === grams(inventory, id) / 1000,
    limit: weight <= Math.max(maxWeight, weightBefore),
    parent: inventory.getStack(id)?.container === parent,
    quantity: stacks.every(
      ({ item, quantity }) => quantity > 0 && quantity <= (maxStack ?? inventory.getItem(item)!.maxStack),
    ),
    filter:
      typeof slots !== 'object' ||
      stacks.every(({ item, slot }) => inventory.getItem(item)!.tags.includes(slots[slot]!.accepts![0]!)),
  };
  return Object.entries(holds).flatMap(([rule, kept]) => (kept ? [] : `${rule} of ${id}`));
}

function expectSound(inventory: InventoryDirector, before: InventorySnapshot) {
  const views = inventory.getSnapshot().containers;
  const weights = new Map(before.containers.map(({ id, weight }) => [id, weight]));
  expect(views.flatMap((view) => faults(inventory, view, weights.get(view.id)))).toEqual([]);
  // A bag inside itself could be reached from no outer container.
  const reachable = views.reduce(
    (sum, { id, parent }) => sum + (parent ? 0 : inventory.count(id, { nested: true })),
    0,
  );
  expect(reachable).toBe(views.reduce((sum, { id }) => sum + inventory.count(id), 0));
}

const call = (target: object, [name, request]: Call) =>
  (target as Record<Name, (request: object) => InventoryResult>)[name](request);

/** Two games that get the same calls. One is also previewed, read, saved and replaced. */
class Run {
  banned: string | undefined;
  errors = 0;
  inventory = this.start();
  readonly plain = stocked(
    (change) => change.item !== this.banned,
    () => {},
  );
  readonly model = census(this.inventory.getSnapshot(), true);

  start() {
    const inventory = stocked(
      (change) => change.item !== this.banned,
      () => this.errors++,
    );
    inventory.on('changed', () => {
      throw new Error('a careless listener');
    });
    return inventory;
  }

  transact(calls: Call[]) {
    const { inventory } = this;
    const before = inventory.getSnapshot();
    const saved = JSON.stringify(inventory.save());
    const steps = (tx: object) => calls.map((each) => call(tx, each));
    const only = calls.length === 1 ? calls[0] : undefined;
    this.errors = 0;

    const previewed = inventory.preview(steps);
    expect(JSON.stringify(inventory.save())).toBe(saved);
    const result = only ? call(inventory, only) : inventory.transact(steps);
    expect(result).toEqual(previewed);
    expect(this.plain.transact(steps)).toEqual(result);
    const after = inventory.getSnapshot();
    const { changes, containers: changed } = result.ok ? result.receipt : { changes: [], containers: [] as string[] };
    if (result.ok) {
      const totals = only && expectedTotals(before, only, result.moved);
      if (totals) expect(census(after, false)).toEqual(totals);
    } else {
      expect(after).toBe(before);
      expect(JSON.stringify(inventory.save())).toBe(saved);
    }
    expect(this.errors).toBe(changed.length > 0 ? 1 : 0);
    expect(changes.filter((change) => change.item === this.banned)).toEqual([]);
    expect(
      before.containers.filter((view) => !changed.includes(view.id) && inventory.getContainer(view.id) !== view),
    ).toEqual([]);
    replay(this.model, changes);
    expect(census(after, true)).toEqual(this.model);
    expectSound(inventory, before);
    return result;
  }

  reload(intoNewGame: boolean) {
    const { containers } = this.inventory.getSnapshot();
    const saved = JSON.parse(JSON.stringify(this.inventory.save()));
    this.banned = undefined;
    if (intoNewGame) this.inventory = this.start();
    expect(this.inventory.load(saved)).toMatchObject({ ok: true, report: { keptAside: [], relocated: [] } });
    expect(this.inventory.getSnapshot().containers).toEqual(containers);
  }
}

test('any run of operations conserves items, keeps every rule, and agrees with its preview and its saves', async () => {
  const seen = new Set<string>();
  let names: Name[] = [];
  const step = (run: Run, numbers: number[]) => {
    let next = 0;
    const pick: Pick = (options) => options[numbers[next++ % numbers.length]! % options.length]!;
    const table = requests(pick, run.inventory.getSnapshot());
    names = Object.keys(table) as Name[];
    const calls = Array.from({ length: pick([1, 1, 1, 2]) }, () => pick(names)).map(
      (name): Call => [name, table[name]()],
    );
    run.banned = pick([undefined, undefined, pick(ids)]);
    const result = run.transact(calls);
    if (!result.ok) seen.add(result.reason);
    else if (calls.length === 1 && result.receipt.containers.length > 0) seen.add(calls[0]![0]);
    if (numbers.at(-1)! % 8 === 0) run.reload(pick([true, false]));
  };
  const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 60, maxLength: 60 });
  const property = fc.property(fc.array(choices, { minLength: 60, maxLength: 100 }), (script) => {
    const run = new Run();
    for (const numbers of script) step(run, numbers);
    expect(run.inventory.save()).toEqual(run.plain.save());
  });
  await fc.assert(property, { seed: 6, numRuns: 50, endOnFailure: true });

  // Nothing is kept aside while the content stays the same, so `reclaim` alone has nothing to do.
  expect(names.filter((name) => !seen.has(name))).toEqual(['reclaim']);
  expect([...seen]).toEqual(expect.arrayContaining(['vetoed', 'too-heavy', 'no-space', 'inside-itself', 'occupied']));
});
