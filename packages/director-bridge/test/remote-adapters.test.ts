import { INVENTORY_IDS, inventoryPanels, toggleBag } from '@directors/director-bridge/inventory-ui';
import { describe, expect, test } from 'vitest';
import { click, labels } from './support/online-game';
import { contents, createBareGame, createTable } from './support/remote';

const { bag: BAG, container: CHEST, amount: AMOUNT } = INVENTORY_IDS;

const LINKS = [
  ['a local link', undefined],
  ['a slow link that repeats everything', { delay: 0.15, repeat: 1 }],
];

describe.each(LINKS)('over %s', (_, conditions) => {
  /** A client at the keeper with 6 apples, and a chest of 10. */
  function setUp() {
    const table = createTable();
    const client = table.join('p1', { conditions });
    const { inventory } = table.game.directors;
    inventory.add({ container: 'p1.bag', item: 'apple', quantity: 6 });
    inventory.createContainer({ id: 'chest', slots: 2, contents: [{ item: 'apple', quantity: 10 }] });
    const settle = () => table.pass(0.6);
    settle();
    return {
      ...table,
      ...client,
      inventory,
      settle,
      submit: (presentationId, entryId, actionId, more) => {
        const { revision } = client.screen.get(presentationId);
        return client.screen.submitAction({ presentationId, revision, entryId, actionId, ...more });
      },
      openChest() {
        inventoryPanels(client.onHost).openContainer({ container: 'chest', target: 'keeper' });
        settle();
      },
      apples: () => ['p1.bag', 'chest'].map((container) => inventory.count(container, 'apple')),
    };
  }

  test('the bag opens from the HUD, a stack is dragged, and Cancel closes it on both sides', () => {
    const { screen, onHost, inventory, settle } = setUp();
    toggleBag(screen);
    settle();
    screen.startDrag({ presentationId: BAG, entryId: 'slot:0' });
    screen.drop({ presentationId: BAG, entryId: 'slot:3' });
    settle();
    expect(inventory.stackAt('p1.bag', 3)).toMatchObject({ item: 'apple', quantity: 6 });
    expect(contents(screen)).toEqual(contents(onHost));
    screen.navigate('cancel');
    settle();
    expect([screen.get(BAG), inventoryPanels(onHost).isOpen]).toEqual([undefined, false]);
    expect(screen.input.mode).toBe('game-only');
  });

  test('a stack is dragged from a chest into the bag', () => {
    const { screen, openChest, settle, apples } = setUp();
    openChest();
    screen.startDrag({ presentationId: CHEST, entryId: 'slot:0' });
    screen.drop({ presentationId: BAG, entryId: 'slot:1' });
    settle();
    expect(apples()).toEqual([16, 0]);
  });

  test('an amount is asked for and answered', () => {
    const { screen, submit, openChest, settle, apples, heard } = setUp();
    openChest();
    submit(CHEST, 'slot:0', 'take-some');
    settle();
    submit(AMOUNT, 'amount', 'set', { value: 3 });
    settle();
    submit(AMOUNT, 'confirm', 'confirm');
    settle();
    expect([apples(), screen.get(AMOUNT), heard('warning')]).toEqual([[9, 7], undefined, []]);
  });

  test('an amount that is confirmed before the host has answered is not lost', () => {
    const { submit, openChest, settle, apples } = setUp();
    openChest();
    submit(CHEST, 'slot:0', 'take-some');
    settle();
    submit(AMOUNT, 'amount', 'set', { value: 2 });
    submit(AMOUNT, 'amount', 'set', { value: 3 });
    submit(AMOUNT, 'confirm', 'confirm');
    settle();
    expect(apples()).toEqual([9, 7]);
  });

  test('a player who walks off and then clicks takes nothing', () => {
    const { screen, host, submit, openChest, settle, apples } = setUp();
    openChest();
    host.place('p1', { position: { x: 30, y: 0 } });
    submit(CHEST, 'slot:0', 'take');
    settle();
    expect([apples(), screen.get(CHEST)]).toEqual([[6, 10], undefined]);
  });

  test('a conversation hides the HUD, rolls its check once, shows the roll and gives all back', () => {
    const { screen, game, settle } = setUp();
    const rolls = [];
    game.directors.probability.on('checkResolved', (outcome) => rolls.push(outcome));
    click(screen, 'Talk');
    settle();
    expect([screen.isShown(INVENTORY_IDS.launcher), screen.input.gameplaySuppressed]).toEqual([false, true]);
    screen.navigate('confirm');
    settle();
    click(screen, 'Force the door');
    settle();
    expect(rolls).toHaveLength(1);
    expect(screen.get('roll').view.data).toMatchObject({ total: rolls[0].total, chance: expect.closeTo(21 / 36) });
    screen.navigate('confirm');
    settle();
    expect([screen.isShown(INVENTORY_IDS.launcher), screen.input.gameplaySuppressed]).toEqual([true, false]);
    expect(labels(screen, 'interaction')).toContain('Talk');
  });
});

test('a host takes over a player whom the game has added', () => {
  const { game, join, pass } = createTable();
  const { screen: onHost } = game.addPlayer('p1', { mode: 'proximity' });
  const client = join('p1');
  pass(0.2);
  click(client.screen, 'Talk');
  expect([onHost.get('dialogue').view.text, client.screen.get('dialogue').view.text]).toEqual(['Evening.', 'Evening.']);
});

test.each([
  ['its own echo', { title: 'Name?' }, false, ['Ann', 'Anne']],
  ['the next question', { title: 'Town?' }, false, ['Ann']],
  ['a change that the game made in between', { title: 'Name?' }, true, ['Ann']],
])('a second value that crosses %s', (_, answered, interrupted, expected) => {
  const { join, pass } = createTable({ compose: createBareGame });
  const { screen, onHost } = join('p1', { conditions: { delay: 0.2 } });
  const form = (value) => [{ id: 'field', label: 'Answer', actionId: 'set', input: { type: 'text', value } }];
  const values = [];
  onHost.show({ id: 'form', type: 'menu', view: { title: 'Name?', entries: form('') } });
  onHost.on('actionAccepted', ({ value }) => {
    values.push(value);
    onHost.updateView('form', { ...answered, entries: form(value) });
  });
  pass(1);
  const { revision } = screen.get('form');
  const enter = (value) =>
    screen.submitAction({ presentationId: 'form', revision, entryId: 'field', actionId: 'set', value });
  enter('Ann');
  pass(0.15);
  enter('Anne');
  pass(0.1);
  expect(values).toEqual(['Ann']);
  if (interrupted) onHost.updateView('form', { ...answered, entries: form('Ann'), data: { price: 5 } });
  pass(1);
  expect(values).toEqual(expected);
});
