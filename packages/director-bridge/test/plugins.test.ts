import { definePlugin } from '@directors/director-bridge';
import { composeDirectors } from '@directors/director-bridge/container';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { expect, test } from 'vitest';
import { codeOf, createStage } from './support/small-game';

function logging(log, name, scope = 'game', requires = []) {
  return definePlugin({
    name,
    requires,
    scope,
    connect({ player = 'game' }, { defer, onUpdate }) {
      log.push(`+${name} ${player}`);
      defer(() => log.push(`-${name} ${player}`));
      onUpdate(() => log.push(`${name} ${player}`));
    },
  });
}

test('with no container, a player’s plugin serves all who have what it requires, now and later', () => {
  const { ui, interaction } = createStage();
  const log = [];
  ui.addPlayer('p1');
  interaction.addPlayer('p1');
  const stop = logging(log, 'a', 'player', ['ui', 'interaction']).connect({ ui, interaction });
  ui.addPlayer('p2');
  stop.update(0);
  interaction.addPlayer('p2');
  ui.removePlayer('p1');
  stop();
  stop();
  ui.addPlayer('p1');
  expect(log).toEqual(['+a p1', 'a p1', '+a p2', '-a p1', '-a p2']);
});

test('a player who leaves and returns inside one listener is served on the new screen', () => {
  const { ui } = createStage();
  const log = [];
  logging(log, 'a', 'player', ['ui']).connect({ ui });
  ui.addPlayer('p1').batch(() => {
    ui.removePlayer('p1');
    ui.addPlayer('p1');
  });
  expect(log).toEqual(['+a p1', '-a p1', '+a p1']);
});

test('a player’s plugin with no way to learn of players says so', () => {
  expect(codeOf(() => logging([], 'a', 'player').connect({}))).toBe('missing-player');
});

test('a missing Director, a duplicate and an uncalled factory are named before anything is connected', () => {
  const { ui } = createStage();
  const log = [];
  const compose = (plugin) => () => composeDirectors({ directors: { ui }, plugins: [logging(log, 'a'), plugin] });
  expect(compose(interactionUI())).toThrow('The plugin "interaction-ui" needs "interaction"');
  expect(compose(logging(log, 'a'))).toThrow('The plugin "a" is there twice');
  expect(compose(interactionUI)).toThrow('Call interactionUI()');
  expect(codeOf(() => composeDirectors({ directors: { player: {} } }))).toBe('invalid-argument');
  expect(log).toEqual([]);
});

test('a plugin that fails to connect undoes those before it', () => {
  const log = [];
  const broken = (scope) => ({ name: 'b', requires: [], scope, connect: () => expect.fail('broken') });
  expect(() => composeDirectors({ directors: {}, plugins: [logging(log, 'a'), broken('game')] })).toThrow('broken');

  const { ui, interaction } = createStage();
  const game = composeDirectors({
    directors: { ui, interaction },
    plugins: [logging(log, 'a', 'player'), broken('player')],
  });
  expect(() => game.addPlayer('p1')).toThrow('broken');
  expect(log).toEqual(['+a game', '-a game', '+a p1', '-a p1']);
  expect([game.players, ui.players, interaction.getPlayer('p1')]).toEqual([[], [], undefined]);
});

test('plugins end in reverse, players first, and one that throws stops no other', () => {
  const { ui, errors, onError } = createStage();
  const log = [];
  const rude = { name: 'rude', requires: [], scope: 'game', connect: () => () => expect.fail('rude') };
  const plugins = [logging(log, 'a'), logging(log, 'b', 'player'), rude, logging(log, 'c')];
  const game = composeDirectors({ directors: { ui }, plugins, onError });
  game.addPlayer('p1');
  game.update(0);
  game.dispose();
  game.dispose();
  expect(log).toEqual(['+a game', '+c game', '+b p1', 'a game', 'c game', 'b p1', '-b p1', '-c game', '-a game']);
  expect(errors).toMatchObject([{ message: 'rude' }]);
});

test('a plugin in a scope lasts as long as the scope, and in a player’s scope serves that player', () => {
  const log = [];
  const game = composeDirectors({ directors: {} });
  const p1 = game.addPlayer('p1');
  const level = game.openScope('level', ({ use }) => use(logging(log, 'all', 'player')));
  const p2 = game.addPlayer('p2');
  const own = logging(log, 'own', 'player');
  p1.use(own);
  p2.use(own)();
  expect(codeOf(() => game.use(own))).toBe('duplicate-plugin');
  level.close();
  game.addPlayer('p3');
  expect(log).toEqual(['+all p1', '+all p2', '+own p1', '+own p2', '-own p2', '-all p1', '-all p2']);
  expect(game.getSnapshot().plugins).toEqual([{ name: 'own', scope: 'player', requires: [], player: 'p1' }]);
});

test('default surfaces yield to the game’s own, and go with the last connection', () => {
  const { ui, interaction } = createStage({ 'interaction-list': { layer: 'hud' } });
  const plugin = interactionUI();
  const stops = ['p1', 'p2'].map((player) => plugin.connect({ ui, interaction, player }));
  stops[0]();
  expect([ui.getSurface('interaction-list').layer, ui.getSurface('interaction-prompt').layer]).toEqual([
    'hud',
    'world',
  ]);
  stops[1]();
  expect(ui.getSurface('interaction-prompt')).toBeUndefined();
});
