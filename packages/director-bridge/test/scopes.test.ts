import { LIMITS } from '@directors/director-bridge';
import { composeDirectors, token } from '@directors/director-bridge/container';
import { decorate, inject, injectable } from 'inversify';
import { expect, test, vi } from 'vitest';
import { codeOf, createStage } from './support/small-game';

function setUp() {
  const { ui, interaction, errors, onError } = createStage();
  return { game: composeDirectors({ directors: { ui, interaction }, onError }), ui, interaction, errors };
}

test('opening a scope closes its predecessor first, with all inside it', () => {
  const { game, interaction } = setUp();
  const log = [];
  const openRun = (name) =>
    game.openScope('run', (run) => {
      log.push(`+${name}`);
      run.openScope('level', (level) => {
        level.own(interaction.register({ id: 'book', position: { x: 0, y: 0 } }));
        return () => log.push(`-level of ${name}`);
      });
      run.defer(() => log.push(`-${name}`));
    });
  const first = openRun('first');
  const second = openRun('second');
  first.close();
  expect(log).toEqual(['+first', '-level of first', '-first', '+second']);
  expect([first.closed, second.closed, game.getScope('run')]).toEqual([true, false, second]);
  expect(game.getSnapshot().scopes.map(({ path }) => path)).toEqual([['run'], ['run', 'level']]);
  expect(codeOf(() => first.openScope('level'))).toBe('disposed');
});

test('each player has a pawn of their own, which ends when they leave', () => {
  const { game } = setUp();
  const pawns = ['p1', 'p2'].map((player) => game.addPlayer(player).openScope('pawn'));
  game.removePlayer('p1');
  expect(pawns.map(({ closed }) => closed)).toEqual([true, false]);
});

test('a set-up that throws leaves nothing, and what arrives after the end is undone at once', () => {
  const { game } = setUp();
  const undo = vi.fn();
  const opened = [];
  const setUpLevel = (scope) => {
    opened.push(scope);
    scope.defer(undo);
    throw new Error('broken');
  };
  expect(() => game.openScope('level', setUpLevel)).toThrow('broken');
  opened[0].own({ dispose: undo });
  expect([undo.mock.calls.length, game.getScope('level')]).toEqual([2, undefined]);
});

test.each([
  [LIMITS.retryUpdates, true],
  [LIMITS.retryUpdates + 1, false],
])('a source that is ready on update %i is bound: %s', (readyAt, bound) => {
  const { game, errors } = setUp();
  const unbind = vi.fn();
  const bind = vi.fn(() => unbind);
  let updates = 0;
  game.whenReady('health', () => (updates >= readyAt ? 0 : undefined), bind);
  while (++updates < 2 * readyAt) game.update(0);
  game.dispose();
  expect([bind.mock.calls, unbind.mock.calls.length]).toEqual(bound ? [[[0]], 1] : [[], 0]);
  expect(errors).toMatchObject(bound ? [] : [{ code: 'source-not-ready', message: expect.stringContaining('health') }]);
});

test('a respawn drops the old pawn’s retry', () => {
  const { game, errors } = setUp();
  const player = game.addPlayer('p1');
  player.openScope('pawn').whenReady('health', () => null, expect.unreachable, { updates: 1 });
  player.openScope('pawn');
  game.update(0);
  expect(errors).toEqual([]);
});

test('tokens find the Directors, and each player’s container their own screen and hand', () => {
  const { game, ui } = setUp();
  const players = ['p1', 'p2'].map((player) => game.addPlayer(player));
  expect(game.container.get(token('ui'))).toBe(ui);
  expect(game.container.get(game.tokens.game)).toBe(game);
  for (const { container, screen, hand, player } of players) {
    expect(container.get(game.tokens.screen)).toBe(screen);
    expect(container.get(game.tokens.hand)).toBe(hand);
    expect(container.get(game.tokens.player)).toBe(player);
  }
});

test('a decorated class is injected', () => {
  const { game, ui } = setUp();
  class Hud {
    constructor(given) {
      this.ui = given;
    }
  }
  decorate(injectable(), Hud);
  decorate(inject(token('ui')), Hud, 0);
  game.provide(token('hud'), Hud);
  game.container.bind(Hud).toSelf();
  expect(game.container.get(token('hud'))).toBe(game.container.get(token('hud')));
  expect(game.container.get(token('hud')).ui).toBe(ui);
  expect(game.container.get(Hud).ui).toBe(ui);
});

test('a game’s service that a player asks for first takes nothing of that player’s', () => {
  const { game } = setUp();
  const player = game.addPlayer('p1');
  game.provide(token('name'), [], () => 'the game');
  player.provide(token('name'), [], () => 'p1');
  game.provide(token('greeting'), [token('name')], (name) => `Hello, ${name}`);
  expect(player.container.get(token('greeting'))).toBe('Hello, the game');
});

test('services are disposed before what they need, inner scopes first', () => {
  const { game } = setUp();
  const log = [];
  const service = (name) => () => ({ dispose: () => log.push(name) });
  const level = game.openScope('level');
  game.provide(token('music'), [token('audio')], service('music'));
  game.provide(token('audio'), [], service('audio'));
  level.provide(token('storm'), [token('music')], service('storm'));
  level.container.get(token('storm'));
  game.dispose();
  expect(log).toEqual(['storm', 'music', 'audio']);
});

test('services that need each other are named', () => {
  const { game } = setUp();
  game.provide(token('a'), [token('b')], (b) => b);
  game.provide(token('b'), [token('a')], (a) => a);
  expect(codeOf(() => game.container.get(token('a')))).toBe('circular-service');
});
