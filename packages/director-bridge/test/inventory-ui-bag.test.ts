import { INVENTORY_IDS, inventoryPanels, inventoryUI, toggleBag } from '@directors/director-bridge/inventory-ui';
import { createInventoryDirector } from '@directors/inventory-director';
import { createUIDirector } from '@directors/ui-director';
import { describe, expect, it, vi } from 'vitest';
import { click, idsOn, WIRINGS } from './support/adapters';
import { AMOUNT, BAG, CRAFTING, OTHER, storeroom, WORN } from './support/inventory-ui';

const LAUNCHER = INVENTORY_IDS.launcher;

describe.each(WIRINGS)('the bag, %s', (_, wire) => {
  const opened = (settings) => {
    const room = storeroom(wire, settings);
    room.panels.openBag();
    return room;
  };
  const menuOf = (entry) => entry.menu.map(({ actionId }) => actionId);

  it('opens and closes through UI actions alone, and gives input back', () => {
    const { screen } = storeroom(wire);
    const before = screen.input;
    expect(idsOn(screen)).toEqual([LAUNCHER]);
    for (const close of [() => toggleBag(screen), () => click(screen, BAG, 'close'), () => screen.navigate('cancel')]) {
      click(screen, LAUNCHER, 'bag');
      expect(idsOn(screen)).toEqual([LAUNCHER, WORN, BAG]);
      expect(screen.focus).toEqual({ presentationId: BAG, entryId: 'slot:0' });
      expect(screen.input).toEqual({ mode: 'game-and-ui', cursor: 'show', gameplaySuppressed: false });
      close();
      expect(idsOn(screen)).toEqual([LAUNCHER]);
      expect(screen.input).toEqual(before);
    }
  });

  it.each([true, false])('does not toggle under a modal (launcher: %s)', (launcher) => {
    const { screen, panels } = storeroom(wire, { options: { launcher } });
    screen.showModal({ text: 'Paused', confirmText: 'Go on' });
    expect([toggleBag(screen).ok, panels.isOpen]).toEqual([false, false]);
    screen.navigate('confirm');
    expect([toggleBag(screen).ok, panels.isOpen]).toEqual([true, true]);
    expect([toggleBag(screen).ok, panels.isOpen]).toEqual([true, false]);
  });

  it('shows cells, weight and tooltips, and follows the inventory', () => {
    const { screen, inventory, cell } = opened({
      bag: { slots: 5, maxWeight: 2 },
      options: { facts: ({ stack }) => [{ label: 'Slot', value: stack.slot }] },
    });
    inventory.add({ container: 'p1.bag', item: 'herb' });
    expect(cell(BAG, 'Herb').data).toEqual({ quantity: 7 });
    expect(screen.get(BAG).view.metrics).toMatchObject([{ id: 'weight', value: 0.7, max: 2 }]);
    screen.navigate('right');
    expect(screen.get('directors:tooltip').view).toMatchObject({
      title: 'Herb',
      text: 'Bitter.',
      data: {
        facts: [
          { label: { key: 'inventory.weight' }, value: 0.7 },
          { label: 'Slot', value: 1 },
        ],
      },
    });
  });

  it('keeps a hostile name as text, and shows nothing else of a stack or of another player', () => {
    const { screen, inventory, cell, game } = opened();
    const name = '<img onerror=alert(1)> {0} [b]';
    inventory.createContainer({ id: 'p2.bag', slots: 2, contents: [{ item: 'salve' }] });
    inventoryPanels(game.addPlayer('p2').screen).openBag();
    inventory.add({ container: 'p1.bag', item: 'sword', data: { name, cursed: true } });
    expect(cell(BAG, name).tooltip.title).toBe(name);
    expect(JSON.stringify(screen.getSnapshot())).not.toMatch(/cursed|salve|p2/i);
  });

  it('moves by pad, from the bag to the equipment', () => {
    const { screen, inventory } = opened();
    inventory.add({ container: 'p1.bag', item: 'sword' });
    for (const command of ['right', 'right', 'confirm', 'left', 'left', 'left', 'confirm']) screen.navigate(command);
    expect(inventory.count('p1.equipment', 'sword')).toBe(1);
    expect(screen.get(WORN).view).toMatchObject({
      entries: [{ label: 'Sword', data: { slotLabel: 'Hand' } }],
      data: { facts: [{ label: { key: 'inventory.stat.attack' }, value: 3 }] },
    });
  });

  it('swaps by drag, and says why a drop is refused until the next action', () => {
    const { inventory, drag, feedback } = opened();
    drag(BAG, 'Herb', { presentationId: WORN, entryId: 'slot:0' });
    expect(feedback(BAG)).toBe('inventory.refused.not-accepted');
    drag(BAG, 'Herb', 'slot:0');
    expect(inventory.getContainer('p1.bag').stacks.map(({ item }) => item)).toEqual(['herb', 'coin']);
    expect(feedback(BAG)).toBeUndefined();
  });

  it("passes a game's veto on under its own key", () => {
    const { drag, feedback } = opened({ rules: ({ type }, { player }) => !(player && type === 'moved') || 'glued' });
    drag(BAG, 'Herb', 'slot:4');
    expect(feedback(BAG)).toBe('inventory.refused.glued');
  });

  it('equips and takes off from the context menu, which offers only what applies', () => {
    const { screen, inventory, cell, use, split } = opened();
    inventory.add({ container: 'p1.bag', item: 'sword' });
    expect(menuOf(cell(BAG, 'Herb'))).toEqual(['split-some', 'move']);
    expect(menuOf(cell(BAG, 'Sword'))).toEqual(['equip', 'move']);
    screen.openMenu({ presentationId: BAG, entryId: cell(BAG, 'Sword').id });
    screen.navigate('confirm');
    expect(split('sword', 'p1.equipment')).toEqual([0, 1]);
    use(WORN, 'Sword', 'unequip');
    expect(split('sword', 'p1.equipment')).toEqual([1, 0]);
  });

  it('keeps a player out of equipment that they have no access to', () => {
    const { screen, inventory, use, split, feedback } = opened({ options: { access: (_, id) => id === 'p1.bag' } });
    inventory.add({ container: 'p1.bag', item: 'sword' });
    use(BAG, 'Sword', 'equip');
    expect([screen.get(WORN), split('sword', 'p1.equipment')]).toEqual([undefined, [1, 0]]);
    expect(feedback(BAG)).toBe('inventory.refused.no-access');
  });

  it('splits by pad, and sorts the parts together again', () => {
    const { screen, inventory, use } = opened();
    const herbs = () => inventory.find('p1.bag', 'herb').map(({ quantity }) => quantity);
    use(BAG, 'Herb', 'split-some');
    expect(click(screen, AMOUNT, 'amount', { value: 6 })).toMatchObject({ reason: 'invalid-value' });
    for (const command of ['left', 'down', 'confirm']) screen.navigate(command);
    expect([herbs(), screen.get(AMOUNT)]).toEqual([[4, 2], undefined]);
    click(screen, BAG, 'sort');
    expect(herbs()).toEqual([6]);
  });

  it('drops the question, and only that, on Cancel or when its stack changes', () => {
    const { screen, inventory, use } = opened();
    for (const end of [
      () => screen.navigate('cancel'),
      () => inventory.remove({ container: 'p1.bag', item: 'herb' }),
    ]) {
      use(BAG, 'Herb', 'split-some');
      end();
      expect(idsOn(screen)).toEqual([LAUNCHER, WORN, BAG]);
    }
  });

  it('lays out a grid by shape, and rotates', () => {
    const { screen, inventory, cell, use, drag } = opened({ bag: { grid: { width: 4, height: 3 } } });
    inventory.add({ container: 'p1.bag', item: 'sword', slot: { x: 3, y: 0 } });
    expect(cell(BAG, 'Sword').data).toMatchObject({ x: 3, y: 0, width: 1, height: 3 });
    expect(screen.get(BAG).view.entries.filter(({ data }) => data.empty)).toHaveLength(7);
    drag(BAG, 'Coin', 'slot:8');
    drag(BAG, 'Herb', 'slot:9');
    drag(BAG, 'Sword', 'slot:1');
    use(BAG, 'Sword', 'rotate');
    expect(cell(BAG, 'Sword').data).toMatchObject({ x: 1, y: 0, width: 3, height: 1 });
  });

  it('moves a large item onto a cell that it covers', () => {
    const { screen, inventory, cell } = opened({ bag: { grid: { width: 4, height: 4 } } });
    inventory.add({ container: 'p1.bag', item: 'sword', slot: { x: 3, y: 0 } });
    const freeCells = () => screen.get(BAG).view.entries.filter(({ data }) => data.empty).length;
    const lift = () => screen.startDrag({ presentationId: BAG, entryId: cell(BAG, 'Sword').id });
    lift();
    expect(freeCells()).toBe(13);
    screen.cancelDrag();
    expect(freeCells()).toBe(11);
    lift();
    screen.drop({ presentationId: BAG, entryId: 'slot:7' });
    expect(cell(BAG, 'Sword').data).toMatchObject({ x: 3, y: 1, width: 1, height: 3 });
    expect(freeCells()).toBe(11);
  });

  it('drops into the world only where the game names a ground', () => {
    expect(opened().drag(BAG, 'Coin', { world: true })).toMatchObject({ reason: 'invalid-target' });
    const { drag, split } = opened({ options: { ground: () => 'chest' } });
    drag(BAG, 'Coin', { world: true });
    expect(split('coin', 'chest')).toEqual([0, 20]);
  });

  it("runs the game's own menu lines, shows their refusals and survives their faults", () => {
    const run = vi.fn().mockReturnValueOnce({ ok: false, reason: 'not-hungry' });
    const eat = { label: 'Eat', when: ({ item }) => item.id === 'herb', run };
    const { cell, use, feedback, errors, panels } = opened({ options: { actions: { eat } } });
    expect(menuOf(cell(BAG, 'Coin'))).not.toContain('game:eat');
    use(BAG, 'Herb', 'game:eat');
    expect(run.mock.calls).toMatchObject([[{ player: 'p1', stack: { quantity: 6 } }]]);
    expect(feedback(BAG)).toBe('inventory.refused.not-hungry');
    run.mockImplementation(() => JSON.parse('{'));
    use(BAG, 'Herb', 'game:eat');
    expect([errors.splice(0).length, panels.isOpen]).toEqual([1, true]);
  });

  it('opens a pouch for as long as the player carries it', () => {
    const { screen, inventory, use, split } = opened();
    const { stack: pouch } = inventory.add({ container: 'p1.bag', item: 'pouch' });
    use(BAG, 'Pouch', 'open');
    use(BAG, 'Coin');
    expect([screen.get(OTHER).view.title, split('coin', pouch)]).toEqual(['Pouch', [0, 20]]);
    inventory.transfer({ stack: pouch, to: 'chest' });
    expect([screen.get(OTHER), screen.get(WORN)?.type]).toEqual([undefined, 'equipment']);
  });

  it('lets a player take from the overflow, and never put into it', () => {
    const { screen, inventory, drag, split, feedback } = opened();
    inventory.createContainer({ id: 'p1.overflow', contents: [{ item: 'sword' }] });
    click(screen, BAG, 'overflow');
    drag(BAG, 'Coin', { presentationId: OTHER, entryId: 'free:0' });
    expect(feedback(BAG)).toBe('inventory.refused.not-accepted');
    drag(OTHER, 'Sword', { presentationId: BAG, entryId: 'slot:0' });
    expect([split('sword', 'p1.overflow'), split('coin', 'p1.overflow')]).toEqual([
      [1, 0],
      [20, 0],
    ]);
    screen.navigate('cancel');
    expect(screen.get(WORN)).toBeDefined();
  });

  it('crafts what a workshop offers, and says what is missing', () => {
    const { screen, inventory, panels } = storeroom(wire);
    panels.openCrafting({ tag: 'bench', containers: ['chest'] });
    expect(screen.get(CRAFTING).view.entries).toMatchObject([
      {
        label: 'Salve',
        enabled: false,
        data: {
          inputs: [
            { quantity: 2, have: 14 },
            { label: 'Mortar', have: 0, tool: true },
          ],
          reason: { key: 'inventory.refused.missing-tool' },
        },
      },
    ]);
    inventory.add({ container: 'chest', item: 'mortar' });
    screen.navigate('confirm');
    expect(inventory.count('p1.bag', 'salve')).toBe(1);
    click(screen, CRAFTING, 'salve', { actionId: 'craft-all' });
    expect(inventory.count('p1.bag', 'salve')).toBe(7);
  });

  it('offers crafting from the bag only if the game says so', () => {
    expect(
      opened()
        .screen.get(BAG)
        .view.entries.map(({ id }) => id),
    ).not.toContain('crafting');
    const { screen } = opened({ options: { handCrafting: { tag: 'forge' } } });
    click(screen, BAG, 'crafting');
    expect(screen.get(CRAFTING).view.entries).toMatchObject([{ id: 'sword' }]);
  });

  it('toasts what arrives, once an item, but not starting contents, rearranging or looting', () => {
    const { screen, inventory, panels, game } = storeroom(wire);
    const toasts = (on) => on.getSnapshot().presentations.filter(({ type }) => type === 'toast');
    const other = game.addPlayer('p2').screen;
    inventory.createContainer({ id: 'p2.bag', slots: 2, contents: [{ item: 'salve' }] });
    panels.openContainer('chest');
    screen.navigate('confirm');
    inventory.equip({ from: 'p1.bag', item: 'sword', to: 'p1.equipment' });
    inventory.add({ container: 'p1.bag', item: 'herb', quantity: 9 });
    expect(toasts(screen).map(({ view }) => view.text)).toEqual([[{ text: 'Herb' }, { text: ' ×9' }]]);
    expect(toasts(other)).toEqual([]);
  });

  it('makes way for another panel, and closes with a reset', () => {
    const { screen, ui, panels } = opened();
    ui.addDefaultSurfaces({ quests: { layer: 'panel', slot: 'left' } });
    screen.show({ id: 'quests', type: 'quests' });
    expect(idsOn(screen)).toEqual([LAUNCHER, BAG, 'quests']);
    screen.reset();
    expect([idsOn(screen), panels.isOpen]).toEqual([[LAUNCHER], false]);
  });

  it('leaves nothing behind', () => {
    const { screen, game, inventory } = opened();
    game.stop();
    inventory.add({ container: 'p1.bag', item: 'herb' });
    expect(idsOn(screen)).toEqual([]);
    expect(() => inventoryPanels(screen)).toThrow(expect.objectContaining({ code: 'not-connected' }));
  });
});

it('serves two games from one plugin, and refuses to open a bag that is not there', () => {
  const plugin = inventoryUI({ bag: (player) => `pack of ${player}` });
  const [first, second] = [true, false].map((hasBag) => {
    const ui = createUIDirector();
    const screen = ui.addPlayer('__proto__');
    const inventory = createInventoryDirector({});
    if (hasBag) inventory.createContainer({ id: 'pack of __proto__', slots: 1 });
    plugin.connect({ ui, inventory });
    return screen;
  });
  expect(inventoryPanels(first).openBag()).toEqual({ ok: true });
  expect(inventoryPanels(second).openBag()).toEqual({ ok: false, reason: 'unknown-container' });
  expect([idsOn(first), idsOn(second)]).toEqual([[LAUNCHER, BAG], []]);
});
