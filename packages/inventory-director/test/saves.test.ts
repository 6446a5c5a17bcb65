import { readFileSync } from 'node:fs';
import { type ContainerDefinition, createInventoryDirector, type ItemDefinition } from '@directors/inventory-director';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { items, listing, world } from './content';

const fixture = readFileSync(new URL('./fixtures/save-v1.json', import.meta.url), 'utf8');
const stored = (inventory: { save(): unknown }) => JSON.parse(JSON.stringify(inventory.save()));

/** A build of a game, after its start-up. */
function build(containers: ContainerDefinition[], edits: Record<string, Partial<ItemDefinition> | null> = {}) {
  const edited = items.filter(({ id }) => edits[id] !== null).map((item) => ({ ...item, ...edits[item.id] }));
  const inventory = createInventoryDirector({ items: edited });
  for (const container of containers) inventory.createContainer(container);
  return inventory;
}

describe('loading', () => {
  test('opens version 1', () => {
    const inventory = build([]);
    const keptAside = [{ container: 'bag', item: 'relic', quantity: 2, reason: 'unknown-item' }];
    expect(inventory.load(JSON.parse(fixture))).toMatchObject({ ok: true, report: { keptAside } });
    expect(listing(inventory, 'bag')).toEqual(['0:coin×40', '7:pouch×1']);
    expect(inventory.find('#2')).toMatchObject([{ item: 'can', data: { fuel: 2 } }]);
    expect(inventory.getStack('#4')?.area).toMatchObject({ x: 1, y: 2, rotation: 90 });
    expect(listing(inventory, 'worn')).toEqual(['off:shield×1']);
    expect(inventory.price({ vendor: 'shop', item: 'gem' })?.buy).toBe(30);
    expect(stored(inventory)).toEqual(JSON.parse(fixture));
  });

  test('a full inventory loads, and replaces what start-up put in', () => {
    const start = () => build([{ id: 'bag', slots: 2, maxWeight: 40, contents: [{ item: 'oak', quantity: 5 }] }]);
    const played = start();
    played.add({ container: 'bag', item: 'oak', quantity: 35 });
    const inventory = start();
    expect(inventory.load(stored(played))).toEqual({
      ok: true,
      report: { keptAside: [], restored: [], relocated: [], newContainers: [] },
    });
    expect(inventory.getSnapshot()).toEqual(played.getSnapshot());
  });

  test('is prepared in silence, swapped in silence, and then announced', () => {
    const { inventory } = world();
    const heard = vi.fn();
    inventory.observe(heard);
    const before = inventory.getSnapshot();
    const prepared = inventory.prepareLoad(JSON.parse(fixture));
    if (!prepared.ok) throw new Error(prepared.message);
    expect(inventory.getSnapshot()).toBe(before);
    prepared.commit();
    expect([inventory.count('bag', 'coin'), heard.mock.calls]).toEqual([40, []]);
    prepared.announce();
    expect(heard.mock.calls).toEqual([['loaded', { report: prepared.report }]]);
  });

  test.each([
    ['"directors/inventory"', '"directors/dice"', 'wrong-format'],
    ['"version": 1', '"version": 2', 'newer-version'],
    ['"quantity": 40', '"quantity": -40', 'damaged-save'],
    ['"#3"', '"#1"', 'damaged-save'],
    ['"#3"', '"#99"', 'damaged-save'],
    ['"id": "case"', '"id": "bag"', 'damaged-save'],
  ])('a save with %s turned into %s is refused whole', (from, to, reason) => {
    const { inventory } = world();
    const before = inventory.getSnapshot();
    expect(inventory.load(JSON.parse(fixture.replace(from, to)))).toMatchObject({ reason });
    expect(inventory.getSnapshot()).toBe(before);
  });

  test('a mutated save is refused, or loads with every unit accounted for and saves again', async () => {
    const junk = fc.constantFrom<unknown>(
      undefined,
      null,
      -1,
      0,
      1,
      3,
      90,
      1e3,
      '',
      '#2',
      'pouch',
      'off',
      'bag',
      [],
      {},
    );
    const units = (node: unknown): number =>
      [...JSON.stringify(node).matchAll(/"quantity":(\d+)/g)].reduce((sum, [, digits]) => sum + Number(digits), 0);
    let loads = 0;
    const property = fc.property(
      fc.array(fc.tuple(fc.noBias(fc.nat(110)), junk), { minLength: 1, maxLength: 2 }),
      (edits) => {
        const replacements = new Map(edits);
        let node = 0;
        const save = JSON.parse(fixture, (_, value) => (replacements.has(++node) ? replacements.get(node) : value));
        const inventory = build([]);
        if (!inventory.load(save).ok) return;
        loads++;
        expect(units(inventory.save())).toBe(units(save));
        expect(build([]).load(stored(inventory)).ok).toBe(true);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 600 });
    expect(loads).toBeGreaterThan(30);
  });
});

describe('after the content was edited', () => {
  test('an item that is gone is kept aside with all it holds, and comes back once', () => {
    const first = build([{ id: 'bag', slots: 3 }]);
    const added = first.add({ container: 'bag', item: 'pouch', slot: 2 });
    first.add({ container: added.ok ? added.stack! : '', item: 'gem', quantity: 4 });
    const without = build([], { pouch: null });
    expect(without.load(stored(first))).toMatchObject({
      report: { keptAside: [{ item: 'pouch', reason: 'unknown-item' }] },
    });
    const again = build([]);
    expect(again.load(stored(without))).toMatchObject({ report: { keptAside: [], restored: [{ item: 'pouch' }] } });
    expect(again.load(stored(again))).toMatchObject({ report: { restored: [] } });
    expect(again.save()).toEqual(first.save());
  });

  test("today's sizes and stack limits apply, and what has no room can be reclaimed", () => {
    const played = build([{ id: 'bag', slots: 9 }]);
    played.add({ container: 'bag', item: 'coin', quantity: 99 });
    played.add({ container: 'bag', item: 'oak', slot: 1 });
    const inventory = build([{ id: 'bag', slots: 3 }, { id: 'chest' }], { coin: { maxStack: 40 } });
    expect(inventory.load(stored(played))).toMatchObject({
      report: {
        relocated: [{ container: 'bag', item: 'coin', quantity: 40 }],
        keptAside: [{ container: 'bag', item: 'coin', quantity: 19, reason: 'no-space' }],
      },
    });
    expect(listing(inventory, 'bag')).toEqual(['0:coin×40', '1:oak×1', '2:coin×40']);
    expect(inventory.reclaim()).toMatchObject({ moved: 0 });
    expect(inventory.reclaim({ to: 'chest' })).toMatchObject({ moved: 19 });
    expect(inventory.reclaim({ to: 'chest' })).toMatchObject({ moved: 0 });
    expect(inventory.getSnapshot().keptAside).toEqual([]);
  });

  test('stacks keep their cell in a wider grid and their named slot in a new order', () => {
    const slots = [{ id: 'main' }, { id: 'off' }];
    const played = build([
      { id: 'case', grid: { width: 2, height: 2 } },
      { id: 'worn', slots },
    ]);
    played.add({ container: 'case', item: 'gem', slot: { x: 1, y: 1 } });
    played.add({ container: 'worn', item: 'shield', slot: 'off' });
    const inventory = build([
      { id: 'case', grid: { width: 5, height: 2 } },
      { id: 'worn', slots: slots.toReversed() },
    ]);
    inventory.load(stored(played));
    expect([...listing(inventory, 'case'), ...listing(inventory, 'worn')]).toEqual(['6:gem×1', 'off:shield×1']);
  });

  test('a bag that became too heavy loads whole, and new default data reaches old stacks', () => {
    const bag = { id: 'bag', maxWeight: 5 };
    const played = build([{ ...bag, contents: [{ item: 'oak', quantity: 5 }] }]);
    const inventory = build([bag], { oak: { weight: 2, data: { dry: true } } });
    inventory.load(stored(played));
    expect(inventory.getContainer('bag')).toMatchObject({ weight: 10, stacks: [{ quantity: 5, data: { dry: true } }] });
  });

  test('what was in an item that is a bag no longer falls out beside it', () => {
    const inventory = build([], { pouch: { container: undefined } });
    inventory.load(JSON.parse(fixture));
    expect(listing(inventory, 'bag')).toEqual(['0:coin×40', '1:can×1', '7:pouch×1']);
  });

  test("an upgrade made in play is saved, and other settings follow today's content", () => {
    const played = build([{ id: 'bag', slots: 2, maxWeight: 5 }]);
    const early = stored(played);
    played.updateContainer({ id: 'bag', slots: 8 });
    const inventory = build([{ id: 'bag', slots: 3, maxWeight: 6 }]);
    inventory.load(stored(played));
    expect(inventory.getContainer('bag')).toMatchObject({ slots: 8, maxWeight: 6 });
    inventory.load(early);
    expect(inventory.getContainer('bag')).toMatchObject({ slots: 3, maxWeight: 6 });
  });
});

describe('containers that a save does not hold', () => {
  test('one that an update added has its loot at every load of an old save', () => {
    const old = stored(build([{ id: 'bag' }]));
    const inventory = build([{ id: 'bag' }, { id: 'crypt', contents: [{ item: 'gem' }] }]);
    inventory.add({ container: 'crypt', item: 'coin', quantity: 7 });
    for (let i = 0; i < 2; i++) {
      expect(inventory.load(old)).toMatchObject({ report: { newContainers: ['crypt'] } });
      expect([listing(inventory, 'crypt'), inventory.count('bag')]).toEqual([['0:gem×1', '1:coin×7'], 0]);
      inventory.add({ container: 'crypt', item: 'oak' });
      inventory.removeContainer({ id: 'crypt', moveTo: 'bag' });
    }
  });

  test('one made since the save goes, so what was dropped in it is not doubled', () => {
    const { inventory, give } = world();
    const stack = give('bag', 'sword');
    const saved = stored(inventory);
    inventory.createContainer({ id: 'pile' });
    inventory.transfer({ stack, to: 'pile' });
    inventory.load(saved);
    expect(inventory.getContainer('pile')).toBeUndefined();
    expect(stored(inventory)).toEqual(saved);
  });

  test('one that play removed does not come back with start-up, and passing ones leave no trace', () => {
    const start = () => build([{ id: 'bag' }, { id: 'urn', contents: [{ item: 'gem' }] }]);
    const played = start();
    played.removeContainer({ id: 'urn', moveTo: 'bag' });
    const saved = stored(played);
    played.createContainer({ id: 'corpse' });
    played.removeContainer('corpse');
    expect(stored(played)).toEqual(saved);
    const inventory = start();
    inventory.load(saved);
    expect(inventory.getSnapshot()).toEqual(played.getSnapshot());
  });

  test('passing ones leave no trace in a save, with contents or without', () => {
    const inventory = build([{ id: 'bag', contents: [{ item: 'oak' }] }]);
    inventory.remove({ container: 'bag', item: 'oak' });
    for (const id of ['rat', 'bat']) {
      inventory.createContainer({ id, contents: [{ item: 'gem' }] });
      inventory.removeContainer({ id, moveTo: 'bag' });
    }
    expect(stored(inventory).state).toMatchObject({ containers: [{ id: 'bag' }], removed: [] });
  });

  test("what a new game dropped is not in an older game's save", () => {
    const start = () => build([{ id: 'bag', contents: [{ item: 'sword' }] }]);
    const old = stored(start());
    const inventory = start();
    inventory.remove({ container: 'bag', item: 'sword' });
    inventory.createContainer({ id: 'pile', contents: [{ item: 'sword' }] });
    expect(inventory.load(old)).toMatchObject({ report: { newContainers: [] } });
    expect(stored(inventory)).toEqual(old);
  });

  test('start-up goes on after it has moved something', () => {
    const old = stored(build([{ id: 'bag' }, { id: 'worn' }]));
    const start = () => {
      const inventory = build([{ id: 'bag', contents: [{ item: 'sword' }] }, { id: 'worn' }]);
      inventory.equip({ from: 'bag', item: 'sword', to: 'worn' });
      inventory.createContainer({ id: 'crypt' });
      inventory.add({ container: 'crypt', item: 'gem' });
      return inventory;
    };
    const played = start();
    played.load(old);
    expect(played.count('crypt', 'gem')).toBe(1);
    played.removeContainer({ id: 'crypt', moveTo: 'bag' });
    const later = start();
    later.load(stored(played));
    expect(later.getContainer('crypt')).toBeUndefined();
  });
});
