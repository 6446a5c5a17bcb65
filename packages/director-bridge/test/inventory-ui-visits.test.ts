import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { inventoryPanels, toContainer, toCrafting } from '@directors/director-bridge/inventory-ui';
import { createInteractionDirector } from '@directors/interaction-director';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { click, dialogueOf, WIRINGS } from './support/adapters';
import { AMOUNT, BAG, CRAFTING, OTHER, storeroom } from './support/inventory-ui';

const inBag = (entryId) => ({ presentationId: BAG, entryId });
const inOther = (entryId) => ({ presentationId: OTHER, entryId });

describe.each(WIRINGS)('chests and vendors, %s', (_, wire) => {
  const at = (container, settings) => {
    const room = storeroom(wire, settings);
    expect(room.panels.openContainer(container)).toEqual({ ok: true });
    return room;
  };

  it('takes and stores with a click, and takes all that fits', () => {
    const { screen, use, split, feedback } = at('chest', { bag: { slots: 2 } });
    expect(screen.focus).toEqual(inOther('slot:0'));
    click(screen, OTHER, 'take-all');
    expect([split('herb', 'chest'), feedback(OTHER)]).toEqual([[10, 4], 'inventory.refused.no-space']);
    use(BAG, 'Coin');
    use(OTHER, 'Sword');
    expect([split('coin', 'chest'), split('sword', 'chest')]).toEqual([
      [0, 20],
      [1, 0],
    ]);
  });

  it('gives the last item to one of two players', () => {
    const { screen, inventory, game } = at('chest');
    inventory.createContainer({ id: 'p2.bag', slots: 2 });
    const rival = game.addPlayer('p2').screen;
    inventoryPanels(rival).openContainer('chest');
    screen.batch(() => [screen, rival].map((each) => click(each, OTHER, 'slot:0')));
    expect(['p1.bag', 'p2.bag', 'chest'].map((id) => inventory.count(id, 'sword'))).toEqual([1, 0, 0]);
  });

  it('does not let a click fall on what has replaced the stack unseen', () => {
    const { screen, inventory, split } = at('chest');
    const stop = inventory.on('refused', () => {
      inventory.move({ stack: inventory.stackAt('chest', 1).id, slot: 0 });
      click(screen, OTHER, 'slot:0');
    });
    inventory.remove({ container: 'chest', item: 'coin' });
    stop();
    expect([split('herb', 'chest'), split('sword', 'chest')]).toEqual([
      [6, 8],
      [0, 1],
    ]);
  });

  it("lists a shop's goods with prices, and not its money", () => {
    const { screen, cell } = at('shop');
    const goods = screen.get(OTHER).view.entries.filter(({ data }) => !data.empty);
    expect(goods.map(({ label, data }) => [label, data.price])).toEqual([
      ['Sword', 10],
      ['Herb', 2],
    ]);
    expect(cell(BAG, 'Herb')).toMatchObject({ actionId: 'sell', data: { price: 1 } });
    expect(screen.get(BAG).view.metrics).toEqual([{ id: 'funds', label: 'Coin', value: 20 }]);
  });

  it('buys once for a double click, and several on request', () => {
    const { screen, cell, use, split } = at('shop');
    const press = { ...inOther(cell(OTHER, 'Herb').id), actionId: 'buy', revision: screen.get(OTHER).revision };
    screen.submitAction(press);
    expect(screen.submitAction(press)).toMatchObject({ reason: 'stale-revision' });
    expect(split('coin', 'shop')).toEqual([18, 32]);
    use(OTHER, 'Herb', 'buy-some');
    click(screen, AMOUNT, 'amount', { value: 4 });
    expect(screen.get(AMOUNT).view.data.facts).toMatchObject([{ value: 8 }]);
    click(screen, AMOUNT, 'confirm');
    expect([split('coin', 'shop'), split('herb', 'shop')]).toEqual([
      [10, 40],
      [11, 5],
    ]);
  });

  it("makes a shop's drop a trade, and never a swap or a gift", () => {
    const { drag, split, feedback } = at('shop');
    drag(OTHER, 'Sword', inBag('slot:1'));
    expect([split('sword', 'shop'), split('coin', 'shop'), split('herb', 'shop')]).toEqual([
      [1, 0],
      [10, 40],
      [6, 10],
    ]);
    drag(OTHER, 'Herb', inBag('slot:4'));
    expect([split('herb', 'shop'), feedback(OTHER)]).toEqual([[6, 10], 'inventory.refused.cannot-afford']);
    drag(BAG, 'Sword', inOther('free:0'));
    expect([split('sword', 'shop'), split('coin', 'shop')]).toEqual([
      [0, 1],
      [15, 35],
    ]);
  });

  it('checks access on each action, with no update in between', () => {
    let locked = false;
    const access = (_, container) => container !== 'chest' || !locked;
    const { screen, panels, use, drag, split } = at('chest', { options: { access } });
    for (const act of [() => use(OTHER, 'Sword'), () => drag(BAG, 'Coin', inOther('slot:4'))]) {
      locked = true;
      act();
      expect([split('sword', 'chest'), split('coin', 'chest'), screen.get(OTHER)]).toEqual([
        [0, 1],
        [20, 0],
        undefined,
      ]);
      expect(panels.openContainer('chest')).toEqual({ ok: false, reason: 'no-access' });
      locked = false;
      panels.openContainer('chest');
    }
  });

  it('takes an access port that throws for a no', () => {
    const { panels, errors } = storeroom(wire, { options: { access: (_, id) => id !== 'chest' || JSON.parse('{') } });
    expect(panels.openContainer('chest')).toEqual({ ok: false, reason: 'no-access' });
    expect(errors.splice(0)).toHaveLength(1);
  });

  it('closes when the container goes and when a save is loaded, and says so once', () => {
    const { inventory, panels } = storeroom(wire);
    for (const end of [
      () => inventory.load(inventory.save()),
      () => inventory.removeContainer({ id: 'chest', discard: true }),
    ]) {
      const onClose = vi.fn();
      panels.openContainer({ container: 'chest', onClose });
      end();
      expect([panels.isOpen, onClose.mock.calls.length]).toEqual([false, 1]);
    }
  });

  describe('from an interaction', () => {
    const nearChest = (route) => {
      const interaction = createInteractionDirector();
      const options = [{ interactionId: 'Open', slot: 'primary', label: 'Open' }];
      const chest = interaction.register({ id: 'chest', position: { x: 0, y: 0 }, range: 2, options });
      const room = storeroom(wire, { directors: { interaction }, plugins: [interactionRouting({ Open: route })] });
      const walkTo = (x) => room.hand.setPose({ position: { x, y: 0 } });
      walkTo(1);
      room.game.update(0);
      return { ...room, interaction, chest, walkTo, result: room.hand.press('primary') };
    };

    it('stays open while something else has the focus, and closes on walking away', () => {
      const { screen, game, interaction, hand, walkTo } = nearChest(toContainer());
      interaction.register({ id: 'cat', position: { x: 1, y: 0 }, options: [{ interactionId: 'Pet', label: 'Pet' }] });
      game.update(0.1);
      expect([hand.focus.targetId, screen.get(OTHER)?.type]).toEqual(['cat', 'chest']);
      walkTo(5);
      game.update(0.1);
      expect([screen.get(OTHER), screen.get(BAG)]).toEqual([undefined, undefined]);
    });

    it('refuses a click made after walking away or after the chest went, before any update', () => {
      for (const leave of [({ walkTo }) => walkTo(5), ({ interaction }) => interaction.unregister('chest')]) {
        const room = nearChest(toContainer());
        leave(room);
        room.use(OTHER, 'Sword');
        expect([room.split('sword', 'chest'), room.panels.isOpen]).toEqual([[0, 1], false]);
      }
    });

    it('opens a vendor or a workshop, and refuses a container that is not there', () => {
      expect(nearChest(toContainer('shop')).screen.get(OTHER).type).toBe('vendor');
      expect(nearChest(toCrafting({ tag: 'forge' })).screen.get(CRAFTING).view.entries).toHaveLength(1);
      expect(nearChest(toContainer(() => 'crate')).result).toMatchObject({ cause: { reason: 'unknown-container' } });
    });
  });

  describe('from a script', () => {
    const shopping = (body = 'Have a look.\n<<open_container shop>>\nCome again.') => {
      const dialogue = dialogueOf(body);
      const room = storeroom(wire, { directors: { dialogue }, plugins: [dialogueUI()] });
      const { sessionId } = dialogue.start({ node: 'Start', player: 'p1' });
      room.screen.navigate('confirm');
      return { ...room, dialogue, sessionId, said: () => room.screen.get('dialogue')?.view.text };
    };

    it('waits while the player shops by pad', async () => {
      const { screen, split, said } = shopping();
      screen.navigate('confirm');
      expect([split('sword', 'shop'), screen.input.gameplaySuppressed]).toEqual([[1, 0], true]);
      screen.navigate('cancel');
      await expect.poll(said).toBe('Come again.');
    });

    it('closes with the conversation', () => {
      const { dialogue, sessionId, panels, screen } = shopping('Here.\n<<open_crafting bench>>');
      expect(screen.get(CRAFTING).view.entries).toMatchObject([{ id: 'salve' }]);
      dialogue.end(sessionId);
      expect([panels.isOpen, screen.input.gameplaySuppressed]).toEqual([false, false]);
    });

    it.each(['dialogue', 'inventory'])('is open again after a load that announces %s first', async (first) => {
      const room = shopping();
      const parts = first === 'dialogue' ? [room.dialogue, room.inventory] : [room.inventory, room.dialogue];
      const loads = parts.map((part) => part.prepareLoad(part.save()));
      for (const load of loads) load.commit();
      for (const load of loads) load.announce();
      await new Promise(setImmediate);
      expect([room.screen.get(OTHER)?.type, room.said()]).toEqual(['vendor', undefined]);
      room.screen.navigate('cancel');
      await expect.poll(room.said).toBe('Come again.');
    });

    it('fails the conversation for a container that is not there', () => {
      const { dialogue, screen } = shopping('Here.\n<<open_container crate>>\nNever said.');
      expect([dialogue.getConversations(), screen.input.gameplaySuppressed]).toEqual([[], false]);
    });
  });

  it('conserves items under any run of presses, and can always be left', async () => {
    const press = fc.constantFrom(
      'up',
      'down',
      'left',
      'right',
      'confirm',
      'confirm',
      'cancel',
      'menu',
      'chest',
      'shop',
    );
    const play = (presses) => {
      const { screen, inventory, panels } = at('chest');
      const totals = () =>
        ['coin', 'herb', 'sword'].map((item) =>
          inventory.getSnapshot().containers.reduce((sum, { id }) => sum + inventory.count(id, item), 0),
        );
      const before = totals();
      for (const what of presses) {
        if (what === 'menu') screen.openMenu();
        else if (what === 'chest' || what === 'shop') panels.openContainer(what);
        else screen.navigate(what);
      }
      expect(totals()).toEqual(before);
      for (let times = 0; times < 4; times++) screen.navigate('cancel');
      expect([panels.isOpen, screen.input.mode]).toEqual([false, 'game-only']);
    };
    await fc.assert(fc.property(fc.array(press, { minLength: 60, maxLength: 60 }), play), { seed: 8, numRuns: 25 });
  });
});
