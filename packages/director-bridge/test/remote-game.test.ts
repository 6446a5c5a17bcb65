import { bindControls } from '@directors/director-bridge/interaction-ui';
import { createHost } from '@directors/director-bridge/remote';
import { describe, expect, it } from 'vitest';
import savedHost from './fixtures/host-v1.json';
import { click, labels, PLACES, SEED } from './support/online-game';
import { createBareGame, createTable, SURFACES } from './support/remote';

const line = ({ screen }) => screen.get('dialogue')?.view.text;
const cues = ({ heard }) => heard('cue').map(({ name, data }) => data?.type ?? name);

function talk({ pass }, client) {
  pass();
  client.hand.press('primary');
  client.screen.navigate('confirm');
}

describe('a hosted game', () => {
  it('shows prompts, and plays a conversation with its voice', () => {
    const table = createTable();
    const ann = table.join('ann');
    table.pass();
    expect([ann.hand.focus, labels(ann.screen, 'interaction')[0]]).toEqual([{ targetId: 'keeper' }, 'Talk']);
    expect(ann.screen.getGauge('interaction').hasAnchor).toBe(true);
    ann.hand.press('primary');
    expect([line(ann), ann.screen.input.gameplaySuppressed]).toEqual(['Evening.', true]);
    ann.screen.navigate('confirm');
    click(ann.screen, 'An apple, please');
    ann.screen.navigate('confirm');
    expect([line(ann), ann.screen.input.gameplaySuppressed]).toEqual([undefined, false]);
    expect(labels(ann.screen, 'interaction')[0]).toBe('Talk');
    expect(table.game.directors.inventory.count('ann.bag', 'apple')).toBe(1);
    expect(cues(ann)).toEqual(['play', 'stop', 'play', 'stop']);
  });

  it("shows a hold's progress, and ends it on release, on a local menu and on a lost connection", () => {
    const { join, pass } = createTable();
    const ann = join('ann', { surfaces: SURFACES });
    for (const interrupt of [
      () => ann.hand.release('primary'),
      () => ann.screen.show({ id: 'pause', type: 'menu' }),
      () => ann.link.cut(),
    ]) {
      ann.screen.remove('pause');
      ann.walk(PLACES.crank);
      ann.hand.press('primary');
      pass(0.5);
      expect(ann.screen.getGauge('interaction').progress).toBeCloseTo(0.5);
      interrupt();
      pass(2);
    }
    ann.connect();
    pass();
    expect([cues(ann), ann.screen.getGauge('interaction').hasProgress]).toEqual([[], false]);
    ann.hand.press('primary');
    pass(1.1);
    expect(cues(ann)).toEqual(['turned']);
  });

  it('is worked by bindControls, the menu included', () => {
    const { join, pass } = createTable();
    const ann = join('ann');
    const listeners = {};
    const on = (name, listener) => {
      listeners[name] = listener;
      return () => {};
    };
    bindControls(ann, { on });
    pass();
    listeners.pressed({ action: 'targetMenu' });
    ann.screen.dismissPopups();
    expect(ann.onHost.get('interaction-menu')).toBeUndefined();
    listeners.pressed({ action: 'targetMenu' });
    click(ann.screen, 'Wave');
    expect(cues(ann)).toEqual(['waved']);
  });

  it('aims by the camera and the pointer, and projects with that camera', () => {
    const { join, pass, game } = createTable({ playerSettings: {} });
    const ann = join('ann');
    ann.hand.setCamera({ viewProjection: new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0.5, 0, 0, 1]) });
    ann.hand.setPointer({ x: -0.9, y: 0.9 });
    pass(0.1);
    expect([ann.hand.focus, game.getPlayer('ann').hand.mode]).toEqual([null, 'mouse-cursor']);
    ann.hand.setPointer({ x: 0.5, y: 0 });
    pass(0.1);
    expect([ann.hand.focus, ann.screen.place('interaction').x]).toEqual([{ targetId: 'keeper' }, 0.75]);
  });

  it('gives the last item to one of two, and tells all, also those who come later', () => {
    const { join, pass, game } = createTable();
    const pair = [join('ann', { conditions: { delay: 0.1 } }), join('bob', { conditions: { delay: 0.1 } })];
    pass(0.5);
    for (const client of pair) client.walk(PLACES.gem);
    for (const client of pair) client.hand.press('primary');
    pass(0.5);
    expect(['ann', 'bob'].map((id) => game.directors.inventory.count(`${id}.bag`, 'ruby'))).toEqual([1, 0]);
    expect(pair[1].screen.get('interaction-feedback').view.data.reason).toBe('target-consumed');
    expect([...pair, join('cy')].map(({ mirror }) => mirror.getShared('gem'))).toEqual([false, false, false]);
  });

  it("sends a client no variable, hidden choice, random state or other player's bag", () => {
    const table = createTable();
    const { inventory, probability } = table.game.directors;
    const [ann, bob] = [table.join('ann'), table.join('bob')];
    inventory.add({ container: 'bob.bag', item: 'ruby', quantity: 1 });
    for (const { mirror } of [ann, bob]) mirror.send('toggle-bag');
    ann.mirror.send('toggle-bag');
    for (const choice of ['Force the door', 'An apple, please']) {
      table.pass(10);
      talk(table, ann);
      ann.connect();
      click(ann.screen, choice);
      table.pass(10);
      ann.screen.navigate('confirm');
    }
    ann.mirror.send('toggle-bag');
    ann.mirror.reconcile();

    const everything = ann.received.join('\n');
    const randomState = JSON.stringify(probability.save()).match(/\d{7,}/g);
    expect(randomState.length).toBeGreaterThan(1);
    for (const seen of ['Force the door', 'That makes 1.', 'apple', 'BOB']) expect(everything).toContain(seen);
    for (const secret of ['secret', '$gifts', 'ruby', 'bob.bag', String(SEED), ...randomState]) {
      expect(everything).not.toContain(secret);
    }
    expect(bob.received.join()).toContain('ruby');
    expect(bob.received.join()).not.toContain('Evening');
  });
});

describe('the grace period', () => {
  it('keeps a conversation waiting, even one that advances by itself', () => {
    const table = createTable({ dialogueOptions: { autoAdvance: () => 2 } });
    const ann = table.join('ann');
    table.pass();
    ann.hand.press('primary');
    ann.link.cut();
    table.pass(29);
    ann.connect();
    expect(labels(ann.screen, 'dialogue')).toEqual(['Continue']);
    table.pass(2.1);
    expect(labels(ann.screen, 'dialogue')).toContain('An apple, please');
  });

  it('then frees the participants, and keeps the bag and the place', () => {
    const table = createTable({ graceSeconds: 5 });
    const [ann, bob] = [table.join('ann'), table.join('bob')];
    ann.walk(1);
    talk(table, ann);
    click(ann.screen, 'An apple, please');
    ann.link.cut();
    table.pass(4.9);
    bob.hand.press('primary');
    expect([line(bob), bob.mirror.players[0].connected]).toEqual([undefined, false]);
    table.pass(0.2);
    bob.hand.press('primary');
    expect([line(bob), bob.mirror.players]).toEqual(['Evening.', []]);
    expect(table.hostEvents.at(-1)).toEqual({ event: 'playerLeft', player: 'ann', reason: 'timed-out' });
    ann.connect();
    expect([line(ann), ann.heard('placed').at(-1).position.x]).toEqual([undefined, 1]);
    expect(table.game.directors.inventory.count('ann.bag', 'apple')).toBe(1);
  });

  it('runs again after a load, for those who were playing', async () => {
    const before = createTable();
    const ann = before.join('ann');
    talk(before, ann);
    const saves = JSON.parse(JSON.stringify({ game: (await before.game.save()).data, host: before.host.save() }));
    for (const [seconds, expected] of [
      [29, 'Evening.'],
      [31, undefined],
    ]) {
      const after = createTable();
      after.game.load(saves.game);
      expect(after.host.load(saves.host).report).toEqual({ awaited: ['ann'] });
      after.pass(seconds);
      expect(line(after.join('ann'))).toBe(expected);
    }
  });

  it('is not given to one who is replaced, removed or gone for good', () => {
    const { join, host, game, pass } = createTable();
    const [first, second, bob, cy] = [join('ann'), join('ann'), join('bob'), join('cy')];
    host.removePlayer('bob');
    game.removePlayer('cy');
    pass();
    expect([first, second, bob, cy].map(({ mirror }) => mirror.getSnapshot().reason)).toEqual([
      'replaced',
      null,
      'removed',
      'removed',
    ]);
    host.dispose();
    expect([second.mirror.getSnapshot().reason, game.players]).toEqual(['host-closed', []]);
  });
});

describe('poses', () => {
  it('need an authority', () => {
    const game = createBareGame({});
    for (const given of [{}, { maxSpeed: 1, poseOf: () => undefined }]) {
      expect(() => createHost({ game, ...given })).toThrow(expect.objectContaining({ code: 'missing-pose-authority' }));
    }
  });

  it('follow a claim no faster than the top speed, however the client waits or reconnects', () => {
    const { join, host, pass } = createTable({ maxSpeed: 2 });
    const ann = join('ann');
    pass(10);
    for (let i = 0; i < 5; i++) {
      ann.connect();
      ann.hand.setPose({ position: { x: PLACES.gem, y: 1 } });
      ann.hand.press('primary', 'gem');
    }
    expect([host.getPose('ann').position.x, ann.mirror.getShared('gem')]).toEqual([1, undefined]);
    pass(2);
    expect(host.getPose('ann').position.x).toBeCloseTo(5);
    pass(10);
    expect(host.getPose('ann').position).toEqual({ x: PLACES.gem, y: 1, z: 0 });
  });

  it("come only from the game's own source, where it has one", () => {
    const position = { x: PLACES.crank, y: 0 };
    const { join, host } = createTable({ maxSpeed: undefined, spawn: undefined, poseOf: () => ({ position }) });
    const ann = join('ann');
    ann.walk(PLACES.gem);
    expect([ann.hand.focus.targetId, ann.heard('placed')]).toEqual(['crank', []]);
    expect(host.place('ann', { position }).reason).toBe('game-owns-poses');
  });

  it('can be set by the host, and a claim that was on its way does not undo that', () => {
    const { join, host, pass } = createTable();
    const ann = join('ann', { conditions: { delay: 0.2 } });
    pass(1);
    ann.hand.setPose({ position: { x: 1, y: 1 } });
    pass();
    host.place('ann', { position: { x: 500, y: 0 } });
    pass(2);
    expect([host.getPose('ann').position.x, ann.heard('placed').at(-1).position.x]).toEqual([500, 500]);
  });

  it('glide avatars and their nameplates, for those whom a player sees', () => {
    const { join, host, pass } = createTable({ sees: (_, other) => host.getPose(other).position.x < 25 });
    const [ann, bob] = [join('ann', { nameplates: { offset: { x: 0, y: 2 } } }), join('bob')];
    pass(0.1);
    const [avatar] = ann.mirror.players;
    bob.hand.setPose({ position: { x: 4, y: 1 }, forward: { x: 1, y: 0 } });
    pass(0.1);
    expect(avatar.position.x).toBeGreaterThan(0);
    expect(avatar.position.x).toBeLessThan(4);
    host.setProfile('bob', { name: 'Robert', data: { hat: 'red' } });
    pass(2);
    expect(avatar).toMatchObject({ player: 'bob', data: { hat: 'red' }, position: { x: 4 }, forward: { x: 1 } });
    expect(ann.screen.get('nameplate:bob').view.title).toBe('Robert');
    expect(ann.screen.getGauge('nameplate:bob')).toMatchObject({ x: 4, y: 3, z: 0 });
    bob.walk(PLACES.nowhere);
    expect([ann.mirror.players, ann.screen.get('nameplate:bob')]).toEqual([[], undefined]);
  });
});

it("opens a version-1 host's save", () => {
  const { host, join } = createTable();
  expect(host.load(savedHost)).toEqual({ ok: true, report: { awaited: ['ann'] } });
  expect(host.save()).toEqual(savedHost);
  const bob = join('bob');
  expect(bob.heard('placed')).toEqual([{ position: { x: 10, y: 1, z: 0 }, forward: { x: 0, y: 0, z: -1 } }]);
  expect(bob.mirror.players).toMatchObject([{ name: 'Ann', data: { hat: 'red' }, connected: false }]);
  expect(bob.mirror.getShared('gem')).toBe(false);
});
