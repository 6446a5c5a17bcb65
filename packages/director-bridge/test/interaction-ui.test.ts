import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { bindControls, interactionUI, openInteractionMenu } from '@directors/director-bridge/interaction-ui';
import { describe, expect, onTestFinished, test } from 'vitest';
import { actionOn, click } from './support/lighthouse';
import { codeOf, createStage, WIRINGS } from './support/small-game';

const READ = { interactionId: 'read', slot: 'primary', label: 'Read' };
const BURN = { interactionId: 'burn', slot: 'secondary', label: 'Burn', hold: 0.2 };
const SMELL = { interactionId: 'smell', label: 'Smell' };
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

const labels = (screen, id = 'interaction') => screen.get(id)?.view.entries.map(({ label }) => label.fallback ?? label);
const feedback = (screen) => screen.get('interaction-feedback')?.view;

describe.each(Object.entries(WIRINGS))('%s', (_, wire) => {
  function setUp({ options = [READ, BURN], adapter, surfaces } = {}) {
    const { ui, interaction, errors, onError } = createStage(surfaces);
    const done = [];
    const record = ({ player, targetId, interactionId }) => done.push(`${player} ${interactionId} ${targetId}`);
    const routes = { read: record, burn: record, smell: record, take: () => ({ ok: false, reason: 'no-space' }) };
    const game = wire({ ui, interaction }, [interactionUI(adapter), interactionRouting(routes)], onError);
    const book = interaction.register({ id: 'book', label: 'Book', position: { x: 0.5, y: 0 }, options });
    const player = game.addPlayer('p1', { mode: 'proximity' });
    const walk = (x) => player.hand.setPose({ position: { x, y: 0 } });
    walk(0);
    game.update(0);
    onTestFinished(() => expect(errors).toEqual([]));
    return { ...player, game, interaction, book, done, walk, errors };
  }

  test('the focus is a prompt that leaves the keys to the game, and a click on it runs the option', () => {
    const { screen, done, game, walk } = setUp();
    expect(screen.get('interaction')).toMatchObject({ type: 'interaction-prompt', view: { title: 'Book' } });
    expect(labels(screen)).toEqual(['Read', 'Burn']);
    expect(screen.navigate('confirm')).toBe(false);
    click(screen, 'Read');
    expect(done).toEqual(['p1 read book']);
    walk(50);
    game.update(0);
    expect(screen.get('interaction')).toBeUndefined();
  });

  test('walking off between prompt and click is refused with a reason, and reaches no route', () => {
    const { screen, done, walk, game } = setUp();
    walk(50);
    click(screen, 'Read');
    expect(done).toEqual([]);
    expect(feedback(screen)).toMatchObject({ text: { fallback: 'Too far away.' }, data: { reason: 'out-of-range' } });
    game.update(3);
    expect(feedback(screen)).toBeUndefined();
  });

  test('a click meant for one target never falls on its twin', () => {
    const { screen, interaction, walk, game } = setUp();
    interaction.register({ id: 'twin', label: 'Book', position: { x: 20, y: 0 }, options: [READ, BURN] });
    const action = actionOn(screen, 'Read');
    walk(20);
    game.update(0);
    expect(screen.submitAction(action)).toMatchObject({ reason: 'stale-revision' });
  });

  test('anchor, distance and hold progress are gauges, and leave the revision alone', () => {
    const { screen, hand, book, game, done } = setUp();
    const { revision } = screen.get('interaction');
    book.moveTo(2, 0);
    hand.press('secondary');
    game.update(0.05);
    const gauge = screen.getGauge('interaction');
    expect(gauge).toMatchObject({ x: 2, distance: 2, progress: 0.25 });
    expect(gauge.values.get('burn').value).toBe(0.25);
    hand.release('secondary');
    expect([gauge.hasProgress, gauge.values.size]).toEqual([false, 0]);
    expect(screen.get('interaction').revision).toBe(revision);
    expect(done).toEqual([]);
  });

  test('an idle frame changes nothing on the screen', () => {
    const { screen, game } = setUp();
    const before = [screen.getSnapshot(), screen.gaugeVersion, screen.cameraVersion];
    game.update(0.1);
    expect(screen.getSnapshot()).toBe(before[0]);
    expect([screen.gaugeVersion, screen.cameraVersion]).toEqual(before.slice(1));
  });

  test('a modal cancels the hold and hides the prompt of its player alone, until it closes', () => {
    const { screen, hand, game } = setUp();
    const other = game.addPlayer('p2', { mode: 'proximity' });
    other.hand.setPose({ position: { x: 0, y: 0 } });
    game.update(0);
    hand.press('secondary');
    screen.show({ id: 'menu', type: 'pause' });
    expect([hand.suspended, hand.hold, labels(screen)]).toEqual([true, null, undefined]);
    expect(labels(other.screen)).toEqual(['Read', 'Burn']);
    screen.remove('menu');
    expect([hand.suspended, labels(screen)]).toEqual([false, ['Read', 'Burn']]);
  });

  test('a disabled option says why, and a destination’s refusal is put into words', () => {
    const take = { interactionId: 'take', slot: 'secondary', label: 'Take' };
    const { screen, hand } = setUp({ options: [{ ...READ, condition: () => 'Too dark.' }, take] });
    expect(screen.get('interaction').view.entries[0]).toMatchObject({ enabled: false, data: { reason: 'Too dark.' } });
    hand.press('tertiary');
    expect(feedback(screen)).toBeUndefined();
    hand.press('primary');
    expect(feedback(screen).text).toBe('Too dark.');
    hand.press('secondary');
    expect(feedback(screen).text).toEqual({ key: 'interaction.no-space', fallback: 'There is no room for that.' });
  });

  test('what the game’s feedback throws goes to onError, and the next action works', () => {
    const fault = new Error('no words');
    const adapter = {
      feedback() {
        throw fault;
      },
    };
    const { screen, hand, errors, done } = setUp({ adapter });
    hand.press('tertiary');
    click(screen, 'Read');
    expect(errors.splice(0)).toEqual([fault]);
    expect(done).toHaveLength(1);
  });

  test('a function picks the style from the focus and the player', () => {
    const style = ({ targetId }, player) => (targetId === 'book' && player === 'p1' ? 'panel' : null);
    expect(setUp({ adapter: { style } }).screen.get('interaction').type).toBe('interaction-panel');
  });

  test.each(['prompt', 'list', 'panel'])('a %s offers the same options', (style) => {
    const { screen, done } = setUp({ adapter: { style } });
    expect([screen.get('interaction').type, labels(screen)]).toEqual([`interaction-${style}`, ['Read', 'Burn']]);
    expect(screen.navigate('confirm')).toBe(style === 'list');
    if (style !== 'list') click(screen, 'Read');
    expect(done).toEqual(['p1 read book']);
  });

  test.each(['context-menu', 'radial'])('options with no slot are in a %s, on the first free button', (menu) => {
    const { screen, hand, done } = setUp({ options: [READ, SMELL], adapter: { menu } });
    expect(labels(screen)).toEqual(['Read', 'More…']);
    hand.press('secondary');
    expect(screen.get('interaction-menu').type).toBe(`interaction-${menu}`);
    expect([labels(screen), labels(screen, 'interaction-menu')]).toEqual([undefined, ['Read', 'Smell']]);
    screen.navigate('next');
    screen.navigate('confirm');
    expect([done, hand.pinned, labels(screen)]).toEqual([['p1 smell book'], null, ['Read', 'More…']]);
  });

  test('a menu keeps its target while a nearer one comes, and closes on Cancel, a slot’s button, suppression or leaving', () => {
    const { screen, hand, interaction, walk, game } = setUp();
    const endings = [
      () => screen.navigate('cancel'),
      () => hand.press('primary'),
      () => screen.suppress('cutscene')(),
      () => walk(50),
    ];
    openInteractionMenu(screen, { x: 0.2, y: 0.4 });
    const pen = interaction.register({ id: 'pen', position: { x: 0, y: 0 }, options: [READ] });
    game.update(0);
    expect(screen.get('interaction-menu')).toMatchObject({ anchor: { x: 0.2, y: 0.4 }, view: { title: 'Book' } });
    pen.unregister();
    for (const end of endings) {
      expect(openInteractionMenu(screen)).toBe(true);
      end();
      game.update(0);
      expect([screen.get('interaction-menu'), hand.pinned, screen.input.mode]).toEqual([undefined, null, 'game-only']);
    }
    expect(openInteractionMenu(screen)).toBe(false);
  });

  test('a menu that the game has made modal still lets its own choice through, a hold too', () => {
    const surfaces = { 'interaction-context-menu': { layer: 'modal', inputMode: 'ui-only' } };
    const { screen, game, done } = setUp({ surfaces });
    openInteractionMenu(screen);
    expect(screen.input.gameplaySuppressed).toBe(true);
    click(screen, 'Burn');
    for (let frame = 0; frame < 5; frame++) game.update(0.05);
    expect(done).toEqual(['p1 burn book']);
  });

  test('the prompt returns after a reset, and does not fight whatever else removes it', () => {
    const { screen } = setUp();
    screen.reset();
    expect(labels(screen)).toEqual(['Read', 'Burn']);
    screen.closeAll('world');
    expect(labels(screen)).toBeUndefined();
  });

  test('the hand’s camera places the prompt', () => {
    const { screen, hand, game } = setUp();
    hand.setCamera({ viewProjection: IDENTITY });
    game.update(0);
    expect(screen.place('interaction')).toMatchObject({ visible: true, x: 0.75, y: 0.5 });
    hand.setCamera(null);
    game.update(0);
    expect(screen.place('interaction').visible).toBe(false);
  });

  test('a screen keeps a camera of its own when the hand has none, or is not to share it', () => {
    const { screen, hand, game } = setUp({ adapter: { shareCamera: false } });
    screen.setCamera({ viewProjection: IDENTITY.with(0, 0.5) });
    hand.setCamera({ viewProjection: IDENTITY });
    game.update(0);
    expect(screen.place('interaction').x).toBe(0.625);
  });

  test('controls press, release, cycle, point and open the menu', () => {
    const { screen, hand, game, interaction, done } = setUp();
    interaction.register({ id: 'pen', position: { x: 1, y: 0 }, options: [READ] });
    game.update(0);
    const listeners = new Map();
    const controls = {
      pointer: { x: 0.5, y: 0.5 },
      on(name, listener) {
        listeners.set(name, listener);
        return () => listeners.delete(name);
      },
    };
    const send = (name, action) => listeners.get(name)({ action });
    const unbind = bindControls({ screen, hand }, controls);
    send('pressed', 'secondary');
    expect(hand.hold.interactionId).toBe('burn');
    send('released', 'secondary');
    expect(hand.hold).toBeNull();
    send('pressed', 'nextTarget');
    send('pressed', 'primary');
    expect(done).toEqual(['p1 read pen']);
    send('pressed', 'targetMenu');
    expect(screen.get('interaction-menu').anchor).toEqual({ x: 0.75, y: 0.25 });
    hand.setMode('auto');
    unbind.update(0);
    expect(hand.mode).toBe('mouse-cursor');
    unbind();
    expect([listeners.size, hand.mode]).toEqual([0, 'view-center']);
  });

  test('disconnecting takes away the views and the suspension', () => {
    const { screen, hand, game } = setUp();
    hand.press('primary');
    screen.suppress('cutscene');
    game.stop();
    expect([screen.getSnapshot().presentations, hand.suspended]).toEqual([[], false]);
  });
});

test.each([
  ['an id', ({ ui, interaction }) => ({ ui, interaction, player: 'p1' })],
  ['a screen and a hand', ({ ui, interaction }) => ({ screen: ui.getPlayer('p1'), hand: interaction.getPlayer('p1') })],
])('given %s, it serves that player alone', (_, wiring) => {
  const stage = createStage();
  stage.interaction.register({ id: 'book', position: { x: 0, y: 0 }, options: [READ] });
  const screens = ['p1', 'p2'].map((player) => {
    stage.interaction.addPlayer(player, { mode: 'proximity' }).setPose({ position: { x: 1, y: 0 } });
    return stage.ui.addPlayer(player);
  });
  interactionUI().connect(wiring(stage));
  stage.interaction.update(0);
  expect(screens.map((screen) => labels(screen))).toEqual([['Read'], undefined]);
});

test('a misspelt option is named', () => {
  expect(codeOf(() => interactionUI({ style: 'wheel' }))).toBe('invalid-argument');
  expect(() => interactionUI({ styl: 'list' })).toThrow('styl');
});
