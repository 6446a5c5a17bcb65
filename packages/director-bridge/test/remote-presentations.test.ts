import { createMemoryLink, LIMITS } from '@directors/director-bridge/remote';
import { describe, expect, it, vi } from 'vitest';
import { click, labels } from './support/online-game';
import { contents, createBareGame, createTable, entries, SURFACES } from './support/remote';

const SLOW = { conditions: { delay: 0.2 } };

function setup(options = {}) {
  const table = createTable({ compose: createBareGame });
  const client = table.join('ann', options);
  table.pass(1);
  const server = client.onHost;
  const accepted = [];
  server.on('actionAccepted', (action) => accepted.push(action));
  const show = (request) => {
    server.show(request);
    table.pass(0.5);
  };
  return { ...table, ...client, client, server, accepted, show };
}

describe('a mirror', () => {
  it('follows each kind of change, with the surfaces that the host defines', () => {
    const { server, screen, show, pass } = setup();
    show({ id: 'm', type: 'menu', owner: 'game', view: { entries: entries('a b') } });
    expect(screen.input.mode).toBe('ui-only');
    for (const change of [
      () => server.updateView('m', { title: 'New', entries: entries('b c'), data: JSON.parse('{"__proto__":1}') }),
      () => server.show({ id: 'tip', type: 'tooltip', anchor: { presentationId: 'm', entryId: 'c' } }),
      () => server.setType('m', 'panel'),
      () => server.setCapture('m', true),
      () => server.setVisible('m', false),
      () => server.setVisible('m', true),
      () => server.remove('m'),
    ]) {
      change();
      pass();
      expect(JSON.stringify(contents(screen))).toBe(JSON.stringify(contents(server)));
    }
  });

  it("lets the client's own definition win, and keeps focus and tooltips to the client", () => {
    const { server, screen, show, received } = setup({ surfaces: { menu: { layer: 'panel' } } });
    show({ id: 'm', type: 'menu', view: { entries: entries('a b', { tooltip: { text: 'Tip' } }) } });
    screen.navigate('down');
    expect([screen.surfaceOf('m').layer, screen.focus.entryId, server.focus.entryId]).toEqual(['panel', 'b', 'a']);
    expect(received.join()).not.toContain('derived');
  });

  it("maps its revisions to the host's, for an action, its value and its target", () => {
    const { screen, server, show, accepted } = setup({ surfaces: SURFACES });
    for (let i = 0; i < 9; i++) screen.show({ id: 'own', type: 'hud' });
    show({
      id: 'a',
      type: 'hud',
      view: { entries: entries('n', { input: { type: 'number' }, dragActionId: 'move' }) },
    });
    show({ id: 'b', type: 'hud', view: { entries: entries('slot') } });
    const action = { presentationId: 'a', entryId: 'n', revision: screen.get('a').revision };
    screen.submitAction({ ...action, actionId: 'pick', value: 3 });
    screen.submitAction({ ...action, actionId: 'move', target: { presentationId: 'b', entryId: 'slot' } });
    const { revision } = server.get('a');
    expect(revision).not.toBe(action.revision);
    expect(accepted).toMatchObject([
      { player: 'ann', revision, value: 3 },
      { revision, target: { presentationId: 'b', revision: server.get('b').revision } },
    ]);
  });

  it('shows presentations beside local ones of the same id, whichever came first', () => {
    const { screen, server, show, pass, accepted } = setup({ surfaces: SURFACES });
    screen.show({ id: 'first', type: 'hud', view: { entries: entries('mine') } });
    screen.toast('Mine');
    server.toast('Theirs');
    show({ id: 'first', type: 'hud', view: { entries: entries('theirs') } });
    show({ id: 'second', type: 'hud', view: { text: 'Theirs' } });
    screen.show({ id: 'second', type: 'hud', view: { text: 'Mine' } });
    pass();
    const texts = screen.getSnapshot().presentations.map(({ id, view }) => `${id} ${view.text ?? view.entries[0].id}`);
    expect(texts.sort()).toEqual([
      'directors:queued:1 Mine',
      'first mine',
      'remote:directors:queued:1 Theirs',
      'remote:first theirs',
      'remote:second Theirs',
      'second Mine',
    ]);
    click(screen, 'mine');
    click(screen, 'theirs');
    expect(accepted).toMatchObject([{ presentationId: 'first', entryId: 'theirs' }]);
  });

  it('leaves it to the host to say when a toast is over', () => {
    const { screen, server, pass } = setup();
    server.toast('Long', { duration: 10 });
    pass();
    const heard = vi.fn();
    screen.on('presentationChanged', heard);
    screen.update(9);
    expect(heard).not.toHaveBeenCalled();
    pass(10);
    expect(contents(screen)).toEqual([]);
  });

  it('follows gauges without a new revision', () => {
    const { screen, server, show, pass } = setup();
    show({ id: 'l', type: 'label' });
    const before = screen.get('l');
    server.setGauge('l', { anchor: { x: 1, y: 2, z: 3 }, progress: 0.5, values: { hp: 7 } });
    pass();
    expect(screen.getGauge('l')).toMatchObject({ hasAnchor: true, x: 1, y: 2, z: 3, progress: 0.5 });
    expect(screen.getGauge('l').values.get('hp').value).toBe(7);
    server.setGauge('l', { progress: null, values: { hp: null } });
    pass();
    expect([screen.getGauge('l').hasProgress, screen.getGauge('l').values.size]).toEqual([false, 0]);
    server.remove('l');
    expect(screen.get('l')).toBe(before);
    show({ id: 'l', type: 'label' });
    expect(screen.getGauge('l')).toBeUndefined();
  });

  it('sends and receives nothing while nothing changes', () => {
    const { show, pass, received, link } = setup();
    show({ id: 'm', type: 'menu' });
    const [count, send] = [received.length, vi.spyOn(link.client, 'send')];
    pass(5);
    expect([received.length, send.mock.calls]).toEqual([count, []]);
  });

  it('passes Cancel to an owner, and closes on the host what a player may close', () => {
    const { screen, server, show } = setup({ surfaces: SURFACES });
    const asked = vi.fn();
    server.on('cancelRequested', asked);
    show({ id: 'owned', type: 'panel', owner: 'shop' });
    screen.navigate('cancel');
    expect(asked).toHaveBeenCalledOnce();
    screen.show({ id: 'map', type: 'panel' });
    expect(server.get('owned')).toBeUndefined();
    show({ id: 'free', type: 'panel' });
    screen.navigate('cancel');
    expect(contents(server)).toEqual([]);
  });

  it('puts back what the client may not remove or change', () => {
    const { screen, server, show, pass } = setup();
    show({ id: 'm', type: 'menu', view: { title: 'Choose' } });
    show({ id: 'h', type: 'hud' });
    server.setGauge('h', { progress: 1 });
    pass();
    for (const meddle of [() => screen.reset(), () => screen.updateView('m', {}), () => screen.toggle('h')]) {
      meddle();
      pass();
      expect(contents(screen)).toEqual(contents(server));
      expect([contents(server).length, screen.getGauge('h').progress]).toEqual([2, 1]);
    }
  });

  it('plays a modal sequence, and a second press turns no page that was not seen', () => {
    const { screen, server, pass } = setup(SLOW);
    const closed = vi.fn();
    server.on('modalClosed', closed);
    server.showModal({
      pages: [{ text: 'One' }, { text: 'Two', cancelText: 'No' }, { text: 'Three', confirmText: 'Go' }],
    });
    for (const [text, command] of [
      ['One', 'confirm'],
      ['Two', 'cancel'],
      ['Three', 'confirm'],
    ]) {
      pass(1);
      expect(contents(screen)[0].view.text).toBe(text);
      screen.navigate(command);
      screen.navigate(command);
    }
    pass(1);
    expect(closed.mock.calls).toMatchObject([[{ outcome: 'confirmed' }]]);
  });

  it('rebuilds from a snapshot when either side asks, and touches nothing that is equal', () => {
    const { screen, mirror, host, show, pass, received } = setup();
    show({ id: 'a', type: 'menu', view: { entries: entries('x y') } });
    show({ id: 'b', type: 'menu', view: { entries: entries('x y') } });
    const before = screen.getSnapshot();
    mirror.reconcile();
    host.reconcile('ann');
    pass();
    expect(received.filter((text) => text.includes('"full":true'))).toHaveLength(3);
    expect(screen.getSnapshot()).toBe(before);
  });

  it('catches up after a reconnection, stacking included, in a new epoch and with no action sent again', () => {
    const { screen, server, mirror, client, show, pass, accepted } = setup(SLOW);
    for (const id of ['a', 'b', 'gone']) show({ id, type: 'menu', view: { entries: entries(id) } });
    const [{ epoch }, untouched] = [mirror.getSnapshot(), screen.get('b')];
    click(screen, 'gone');
    client.link.cut();
    expect(mirror.getSnapshot()).toMatchObject({ status: 'disconnected', reason: 'lost' });
    click(screen, 'gone');
    server.remove('gone');
    server.show(server.get('a'));
    client.connect();
    pass(2);
    expect(contents(screen)).toEqual(contents(server));
    expect(screen.get('b')).toBe(untouched);
    expect(mirror.getSnapshot().epoch).toBeGreaterThan(epoch);
    expect([accepted, client.heard('warning')]).toMatchObject([[], [{ reason: 'not-connected' }]]);
  });

  it('unbinds first when it is bound again, also to the same transport', () => {
    const { screen, mirror, link, show, pass, accepted, host } = setup();
    show({ id: 'm', type: 'menu', view: { entries: entries('a') } });
    mirror.bind(link.client);
    mirror.bind(link.client);
    click(screen, 'a');
    expect([accepted.length, mirror.getSnapshot().epoch]).toEqual([1, 3]);
    mirror.bind(createMemoryLink().client);
    pass();
    expect(host.getSnapshot().players).toMatchObject([{ connected: false }]);
  });

  it("takes away all that was the host's when it is disposed, or its screen is", () => {
    for (const end of [({ mirror }) => mirror.dispose(), ({ screen }) => screen.dispose()]) {
      const given = setup();
      given.show({ id: 'm', type: 'panel' });
      end(given);
      expect([contents(given.screen), given.screen.director.getSurface('panel')]).toEqual([[], undefined]);
      expect([given.mirror.status, given.game.players]).toEqual(['unbound', []]);
    }
  });
});

describe('a prediction', () => {
  function offer(predict, options = SLOW) {
    const given = setup(options);
    given.show({ id: 'm', type: 'menu', view: { text: 'Well?', entries: entries('a b', { predict }) } });
    given.screen.navigate('down');
    return given;
  }

  it('hides the choices at once, and is confirmed by a newer revision', () => {
    const { screen, server, pass, heard } = offer('hide-choices');
    server.on('actionAccepted', () => server.updateView('m', { entries: entries('c') }));
    screen.navigate('confirm');
    expect(screen.get('m').view).toEqual({ text: 'Well?', entries: [] });
    pass(2);
    expect([labels(screen, 'm'), heard('warning')]).toEqual([['c'], []]);
  });

  it('closes the view at once, and gives the input back', () => {
    const { screen, server, pass, heard } = offer('close-view');
    server.on('actionAccepted', () => server.remove('m'));
    screen.navigate('confirm');
    expect([screen.isShown('m'), screen.input.mode]).toEqual([false, 'game-only']);
    pass(2);
    expect([screen.get('m'), heard('warning')]).toEqual([undefined, []]);
  });

  it.each([
    ['hide-choices', undefined, 0.75],
    ['close-view', 2, 2],
  ])('(%s) is rolled back after silence, with the focus and a warning', (kind, predictionTimeout, seconds) => {
    const { screen, server, pass, heard, accepted } = offer(kind, { ...SLOW, predictionTimeout });
    screen.navigate('confirm');
    pass(seconds - 0.05);
    expect(heard('warning')).toEqual([]);
    pass(0.1);
    expect(heard('warning')).toEqual([{ reason: 'timed-out', presentationId: 'm', rolledBack: true }]);
    expect([contents(screen), screen.focus.entryId]).toEqual([contents(server), 'b']);
    screen.navigate('confirm');
    pass(0.5);
    expect(accepted).toHaveLength(2);
  });

  it('is rolled back by a refusal, without waiting', () => {
    const { screen, server, pass, heard } = offer('hide-choices');
    screen.navigate('confirm');
    server.show({ id: 'over', type: 'menu' });
    pass(0.55);
    expect(heard('warning')).toEqual([{ reason: 'blocked-by-modal', presentationId: 'm', rolledBack: true }]);
    expect(contents(screen)).toEqual(contents(server));
  });

  it.each([
    ['switched off', { ...SLOW, predict: false }],
    ['the player is local', {}],
  ])('is not made when %s', (_, options) => {
    const { screen, pass, accepted } = offer('hide-choices', options);
    screen.navigate('confirm');
    expect(labels(screen, 'm')).toEqual(['a', 'b']);
    pass(0.5);
    expect(accepted).toHaveLength(1);
  });
});

describe('cues', () => {
  it('wait for their revision, and run once each, in order', () => {
    const { host, server, screen, mirror, show, pass } = setup({ conditions: { delay: 0.1, repeat: 1 } });
    show({ id: 'h', type: 'hud', view: { text: 'Before' } });
    const ran = [];
    mirror.on('cue', ({ name, data }) => ran.push([name, data, screen.get('h').view.text]));
    host.cue('ann', 'now');
    host.cue('ann', 'later', { n: 1 }, { revision: server.get('h').revision + 1 });
    host.cue('ann', 'last');
    pass(1);
    expect(ran).toEqual([['now', null, 'Before']]);
    server.updateView('h', { text: 'After' });
    pass(1);
    expect(ran.slice(1)).toEqual([
      ['later', { n: 1 }, 'After'],
      ['last', null, 'After'],
    ]);
  });

  it('are bounded, on the host and on the client, and are not kept for one who is away', () => {
    const { host, pass, heard, link } = setup();
    for (let i = 0; i < LIMITS.waitingCues; i++)
      expect(host.cue('ann', 'c', i, { revision: i ? 0 : 1e6 }).ok).toBe(true);
    expect(host.cue('ann', 'c').reason).toBe('too-many-cues');
    pass();
    expect([heard('cue'), heard('warning')]).toEqual([[], []]);
    host.cue('ann', 'c');
    pass();
    expect([heard('cue').length, heard('warning')]).toMatchObject([LIMITS.waitingCues, [{ reason: 'too-many-cues' }]]);
    link.cut();
    expect(host.cue('ann', 'c').reason).toBe('not-connected');
  });
});
