import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { expect, test, vi } from 'vitest';
import { click, createLighthouse, talk } from './support/lighthouse';
import { codeOf } from './support/small-game';

test('a click runs from the prompt through its route to a conversation, and back', () => {
  const world = createLighthouse();
  const player = world.join('p1');
  const order = [];
  for (const source of [world.ui, world.interaction, world.game, world.dialogue]) {
    source.observe((name) => /^(actionAccepted|validated|routed|started)$/.test(name) && order.push(name));
  }
  talk(world, player);
  expect(order.slice(0, 4)).toEqual(['actionAccepted', 'validated', 'routed', 'started']);
  click(player.screen, 'An apple, please');
  player.screen.navigate('confirm');
  expect(world.inventory.count('p1.bag', 'apple')).toBe(1);
  expect([player.hand.suspended, player.screen.get('interaction').view.entries[0].label]).toEqual([false, 'Talk']);
  expect(world.errors).toEqual([]);
});

test.each([
  ['removePlayer', ({ game }) => game.removePlayer('p1')],
  ['the UI Director', ({ ui }) => ui.removePlayer('p1')],
  ['the Interaction Director', ({ interaction }) => interaction.removePlayer('p1')],
])('a player who is removed by %s leaves no conversation, hand or view', (_, remove) => {
  const world = createLighthouse();
  const [p1, p2] = [world.join('p1'), world.join('p2')];
  talk(world, p1);
  remove(world);
  expect([p1.screen.disposed, p1.closed, world.interaction.getPlayer('p1')]).toEqual([true, true, undefined]);
  expect([world.game.players, world.game.removePlayer('p1')]).toEqual([[p2], false]);
  talk(world, p2);
  expect(world.dialogue.getConversations()).toMatchObject([{ player: 'p2' }]);
  expect(world.errors).toEqual([]);
});

test('a player can be removed from inside their own click', () => {
  const world = createLighthouse();
  const player = world.join('p1');
  world.dialogue.on('lineShown', () => world.game.removePlayer('p1'));
  world.walk(player, 'keeper');
  click(player.screen, 'Talk');
  expect([world.dialogue.getConversations(), world.errors]).toEqual([[], []]);
});

test('addPlayer adopts a screen that is there, and refuses a duplicate or bad settings whole', () => {
  const { game, ui } = createLighthouse();
  const screen = ui.addPlayer('p1');
  expect(game.addPlayer('p1').screen).toBe(screen);
  expect(codeOf(() => game.addPlayer('p1'))).toBe('duplicate-player');
  expect(() => game.addPlayer('p2', { mode: 'telepathy' })).toThrow('mode');
  expect(() => game.addPlayer('p2', { screen: { baseline: 3 } })).toThrow('baseline');
  expect(game.addPlayer('p2', { screen: { baseline: { cursor: 'show' } } }).screen.input.cursor).toBe('show');
});

test('update gives time to the game’s own Directors, though one throws', () => {
  const onError = vi.fn();
  const weather = { update: vi.fn() };
  const game = composeDirectors({ directors: { broken: { update: () => expect.fail('broken') }, weather }, onError });
  game.update(0.5);
  expect([weather.update.mock.calls, onError.mock.calls.length]).toEqual([[[0.5]], 1]);
  expect(codeOf(() => game.update(Number.NaN))).toBe('invalid-delta-time');
  game.dispose();
  expect([codeOf(() => game.update(0)), codeOf(() => game.addPlayer('p1'))]).toEqual(['disposed', 'disposed']);
});

test('the snapshot lists the wiring, and is the same until that changes', () => {
  const { game } = createLighthouse();
  const { getSnapshot, subscribe } = game;
  const before = getSnapshot();
  expect(before.directors).toEqual(['ui', 'interaction', 'dialogue', 'inventory', 'probability', 'signals']);
  expect(before.plugins[0]).toMatchObject({ name: 'interaction-ui', scope: 'player', requires: ['ui', 'interaction'] });
  expect(before.routes).toContainEqual({ interactionId: 'Keeper.Talk', destination: 'dialogue' });
  expect(before.routes).toContainEqual({ interactionId: 'Crank.Turn', destination: 'handler' });
  game.update(0);
  expect(getSnapshot()).toBe(before);
  const heard = [];
  subscribe(() => heard.push(getSnapshot().players));
  game.addPlayer('p1');
  game.removePlayer('p1');
  expect(heard).toEqual([['p1'], []]);
});

test('verify finds nothing in a sound game', () => {
  expect(createLighthouse().game.verify()).toEqual([]);
});

test('verify lists all that is named and not defined, with its place', () => {
  const source = `title: Start
---
<<explode>>
<<give sword>>
<<signal bell.rung>>
<<check riddle>>
<<if is_night()>>
    <<jump Cellar>>
<<endif>>
===
`;
  const { interaction, inventory, probability, signals } = createLighthouse();
  const dialogue = createDialogueDirector({ program: compileYarn([{ name: 'start.yarn', source }]).program });
  const routes = Object.fromEntries(interaction.interactionIds().map((id) => [id, () => {}]));
  interaction.register({ id: 'bell', position: { x: 0, y: 0 }, options: [{ interactionId: 'Bell.Ring' }] });
  const game = composeDirectors({
    directors: { interaction, dialogue, inventory, probability, signals },
    plugins: [
      dialogueInventory(),
      dialogueProbability(),
      dialogueSignals(),
      interactionRouting({
        ...routes,
        attic: toDialogue({ node: 'Attic' }),
        hat: toInventory({ container: 'chest', item: 'hat' }),
        unasked: toDialogue(expect.unreachable),
      }),
    ],
  });
  const found = game.verify().map(({ kind, name, file, line }) => [kind, name, file, line].join(' ').trim());
  expect(found.sort()).toEqual([
    'check riddle start.yarn 6',
    'command explode start.yarn 3',
    'function is_night start.yarn 7',
    'item hat',
    'item sword start.yarn 4',
    'node Attic',
    'node Cellar start.yarn 8',
    'route Bell.Ring',
    'signal bell.rung start.yarn 5',
  ]);
});

test.each(['removePlayer', 'dispose'])('%s from inside any event leaves nothing of the player behind', (leave) => {
  /** Says whether the playthrough had that many events. */
  function leaveAt(count) {
    const world = createLighthouse();
    const { game, ui, interaction, dialogue, errors } = world;
    const player = world.join('p1');
    let heard = 0;
    for (const source of [game, ...Object.values(game.directors)]) {
      source.observe(() => ++heard === count && game[leave]('p1'));
    }
    const steps = [
      () => world.walk(player, 'key'),
      () => click(player.screen, 'Pick Up'),
      () => world.walk(player, 'chest'),
      () => player.hand.press('primary'),
      () => world.walk(player, 'keeper'),
      () => click(player.screen, 'Talk'),
      () => player.screen.navigate('confirm'),
      () => click(player.screen, 'An apple, please'),
    ];
    for (const step of steps) if (heard < count) step();
    if (heard < count) return false;
    const left = [ui.getPlayer('p1'), interaction.getPlayer('p1'), dialogue.getConversations(), errors];
    expect(left, `event ${count}`).toEqual([undefined, undefined, [], []]);
    return true;
  }
  let count = 1;
  while (leaveAt(count)) count++;
  expect(count).toBeGreaterThan(30);
});
