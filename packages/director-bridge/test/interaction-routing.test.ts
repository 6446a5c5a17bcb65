import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { createInventoryDirector } from '@directors/inventory-director';
import { describe, expect, test } from 'vitest';
import { codeOf, createStage, WIRINGS } from './support/small-game';

const { program } = compileYarn([{ name: 'a.yarn', source: 'title: Book\n---\nKeeper: A book.\n===\n' }]);

describe.each(Object.entries(WIRINGS))('%s', (_, wire) => {
  function setUp(routes, interactionId = 'Book.Use') {
    const { interaction, errors, onError } = createStage();
    const dialogue = createDialogueDirector({ program });
    const inventory = createInventoryDirector({ items: [{ id: 'key' }] });
    inventory.createContainer({ id: 'p1.bag', slots: 1 });
    inventory.createContainer({ id: 'shelf', contents: [{ item: 'key' }] });
    const game = wire({ interaction, dialogue, inventory }, [interactionRouting(routes)], onError);
    const options = [{ interactionId, slot: 'primary', label: 'Book', uses: 2 }];
    const book = interaction.register({ id: 'book', position: { x: 0, y: 0 }, options });
    const { hand } = game.addPlayer('p1');
    hand.setPose({ position: { x: 1, y: 0 } });
    const use = () => hand.request({ targetId: 'book', interactionId });
    return { game, dialogue, inventory, errors, use, usesLeft: () => book.usesLeft(interactionId) };
  }

  test.each(['Book.Use', 'constructor', '__proto__'])('%s takes neither a parent’s route nor a label’s', (id) => {
    const { use, errors, usesLeft } = setUp({ Book: expect.unreachable, 'book.use': expect.unreachable }, id);
    expect(use()).toMatchObject({ reason: 'destination-refused', cause: { reason: 'no-route' } });
    expect(errors).toMatchObject([{ code: 'no-route', message: expect.stringContaining(id) }]);
    expect(usesLeft()).toBe(2);
  });

  test('a handler gets the command, under any id', () => {
    const commands = [];
    const { use, game } = setUp(new Map([['__proto__', (command) => commands.push(command)]]), '__proto__');
    expect(use().ok).toBe(true);
    expect(commands).toMatchObject([{ player: 'p1', targetId: 'book', slot: 'primary' }]);
    game.stop();
    expect(commands).toHaveLength(1);
  });

  test('a handler that throws spends nothing, and one that rejects is reported too', async () => {
    const cause = new Error('broken');
    const answers = [
      () => {
        throw cause;
      },
      () => Promise.reject(cause),
    ];
    const { use, errors, usesLeft } = setUp({ 'Book.Use': () => answers.shift()() });
    expect([use().ok, usesLeft(), use().ok]).toEqual([false, 2, true]);
    await Promise.resolve();
    expect(errors).toMatchObject([
      { code: 'route-failed', cause },
      { code: 'route-failed', cause },
    ]);
  });

  test('toDialogue starts the player’s conversation, and a busy participant costs no use', () => {
    const route = toDialogue(({ targetId }) => ({ node: 'Book', participants: { Keeper: targetId } }));
    const { use, dialogue, usesLeft } = setUp({ 'Book.Use': route });
    use();
    expect(dialogue.getConversations()).toMatchObject([{ player: 'p1', participants: { Keeper: 'book' } }]);
    expect([use().cause.reason, usesLeft()]).toEqual(['participant-busy', 1]);
  });

  test('a resolver can decline', () => {
    const answers = [null, { ok: false, reason: 'asleep' }];
    const { use } = setUp({ 'Book.Use': toDialogue(() => answers.shift()) });
    expect([use().cause.reason, use().cause.reason]).toEqual(['unresolved', 'asleep']);
  });

  test('toInventory adds in the player’s name, and a full bag costs no use', () => {
    const route = toInventory(({ player }) => ({ container: `${player}.bag`, item: 'key', quantity: 1 }));
    const { use, inventory, usesLeft } = setUp({ 'Book.Use': route });
    const receipts = [];
    inventory.on('changed', (receipt) => receipts.push(receipt));
    use();
    expect(receipts).toMatchObject([{ player: 'p1', label: 'Book.Use' }]);
    expect([use().cause.reason, usesLeft(), inventory.count('p1.bag', 'key')]).toEqual(['no-space', 1, 1]);
  });

  test.each([
    ['unknown-node', toDialogue(() => ({ node: 'Misspelt' }))],
    ['unknown-item', toInventory(() => ({ item: 'Misspelt' }))],
  ])('a resolver that ends in %s is reported by name, and spends nothing', (reason, route) => {
    const { use, errors, usesLeft } = setUp({ 'Book.Use': route });
    expect([use().cause.reason, usesLeft()]).toEqual([reason, 2]);
    expect(errors).toMatchObject([
      { code: 'route-failed', message: expect.stringContaining('"Misspelt"'), cause: { code: reason } },
    ]);
  });

  test.each([
    [{ item: 'key' }, 1],
    [{ from: 'shelf', item: 'key' }, 0],
  ])('%j goes to the player’s bag', (delivery, onShelf) => {
    const { use, inventory } = setUp({ 'Book.Use': toInventory(delivery) });
    use();
    expect([inventory.count('p1.bag', 'key'), inventory.count('shelf', 'key')]).toEqual([1, onShelf]);
  });

  test('several deliveries stand or fall together', () => {
    const move = { from: 'shelf', to: 'p1.bag', item: 'key' };
    const answers = [[move, { container: 'p1.bag', item: 'key' }], move];
    const { use, inventory } = setUp({ 'Book.Use': toInventory(() => answers.shift()) });
    expect([use().ok, inventory.count('shelf', 'key')]).toEqual([false, 1]);
    expect([use().ok, inventory.count('shelf', 'key'), inventory.count('p1.bag', 'key')]).toEqual([true, 0, 1]);
  });

  test('a destination whose Director is missing is named at start-up', () => {
    const { interaction } = createStage();
    expect(() => wire({ interaction }, [interactionRouting({ a: toDialogue({ node: 'A' }) })])).toThrow('"dialogue"');
  });
});

test('a route that is neither a function nor a destination is refused', () => {
  expect(codeOf(() => interactionRouting({ a: 'Book' }))).toBe('invalid-route');
});
