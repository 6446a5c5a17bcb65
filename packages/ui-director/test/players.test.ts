import { describe, expect, it, vi } from 'vitest';
import { BASELINE, entries, faultOf, setup } from './setup';

describe('players', () => {
  it('lead back to their Director', () => {
    const { ui, screen } = setup();
    expect(screen.director).toBe(ui);
  });

  it('have their own focus, modals, cursor, events and snapshot', () => {
    const { ui, screen, open } = setup();
    const second = ui.addPlayer('p2');
    second.show({ id: 'list', type: 'list', view: { entries: entries('a b') } });
    const [before, heard] = [second.getSnapshot(), vi.fn()];
    second.observe(heard);
    second.subscribe(heard);
    open('pause');
    screen.navigate('down');
    screen.navigate('confirm');
    expect(second.getSnapshot()).toBe(before);
    expect([second.input, second.focus!.entryId, heard.mock.calls]).toEqual([BASELINE, 'a', []]);
    expect(ui.getSnapshot().players).toEqual([screen.getSnapshot(), before]);
  });

  it('are announced, found by id, and emptied as they leave', () => {
    const { ui } = setup();
    const heard: string[] = [];
    ui.on('playerAdded', ({ player }) => ui.getPlayer(player)!.show({ id: 'hud', type: 'hud' }));
    ui.on('playerRemoved', ({ player }) => heard.push(`${player} left`));
    const screen = ui.addPlayer('p2');
    screen.observe((name) => heard.push(name));
    screen.acceptedActions$.subscribe({ complete: () => heard.push('complete') });
    expect(ui.players.map(({ player }) => player)).toEqual(['p1', 'p2']);

    expect([ui.removePlayer('p2'), ui.removePlayer('p2'), ui.getPlayer('p2')]).toEqual([true, false, undefined]);
    expect(heard).toEqual(['presentationChanged', 'reset', 'p2 left', 'complete']);
  });

  it('leave a screen that is harmless to tear down and cannot touch its successor', () => {
    const { ui, screen } = setup();
    const release = screen.suppress('game');
    screen.dispose();
    const successor = ui.addPlayer('p1');
    const heard = vi.fn();
    ui.observe(heard);
    for (const call of [release, screen.dispose, screen.reset, screen.closeAll, screen.cancelDrag, screen.hideTooltip])
      call();
    screen.remove('a');
    screen.setPassthrough(false);
    expect([screen.disposed, successor.disposed, heard.mock.calls]).toEqual([true, false, []]);
    expect(faultOf(() => screen.show({ id: 'a', type: 'hud' }))).toMatch(/^disposed/);
  });

  it('are let go once removed', async () => {
    const { ui } = setup();
    const listener = (() => {
      const screen = ui.addPlayer('p2');
      const onChange = () => screen;
      screen.on('focusChanged', onChange);
      screen.subscribe(onChange);
      screen.acceptedActions$.subscribe(onChange);
      return new WeakRef(onChange);
    })();
    ui.removePlayer('p2');
    await new Promise((resolve) => setTimeout(resolve));
    gc!();
    expect([listener.deref(), ui.players.length]).toEqual([undefined, 1]);
  });
});

describe('events', () => {
  it('follow the commit, in one queue for all players', () => {
    const { ui, screen, open } = setup();
    const second = ui.addPlayer('p2');
    const heard: string[] = [];
    ui.observe((name, { player }) => heard.push(`${player} ${name}`));
    screen.on('presentationChanged', () => {
      second.show({ id: 'hud', type: 'hud' });
      heard.push(`saw ${screen.input.mode}, ${screen.focus!.entryId}, ${second.get('hud')!.id}`);
    });
    open('pause');
    expect(heard).toEqual([
      'p1 presentationChanged',
      'saw ui-only, a, hud',
      'p1 focusChanged',
      'p1 inputChanged',
      'p2 presentationChanged',
    ]);
  });

  it('reach subscribers once for a call or a batch, and not for one that changes nothing', () => {
    const { ui, screen, open } = setup();
    const [ofScreen, ofDirector] = [vi.fn(), vi.fn()];
    const { subscribe } = screen;
    subscribe(ofScreen);
    ui.subscribe(ofDirector);
    screen.batch(() => [open('bag'), open('chest')]);
    screen.navigate('up');
    screen.setSafeZone({});
    ui.update(1);
    expect([ofScreen.mock.calls, ofDirector.mock.calls]).toEqual([[[]], [[]]]);
  });

  it('survive a listener that throws, skip one that was removed, and stop an endless loop', () => {
    const { screen, open, errors } = setup();
    const removed = vi.fn();
    const stopFirst = screen.on('presentationChanged', () => {
      stop();
      throw new Error('broken');
    });
    const stop = screen.on('presentationChanged', removed);
    expect([open('hud').ok, removed.mock.calls]).toEqual([true, []]);
    stopFirst();
    screen.on('presentationChanged', () => screen.updateView('hud', {}));
    open('hud');
    expect(errors).toMatchObject([{ message: 'broken' }, { code: 'event-budget-exceeded' }]);
  });
});

it('dispose completes the streams, also from inside a listener, and twice is harmless', () => {
  const { ui, screen, open } = setup();
  const complete = vi.fn();
  screen.acceptedActions$.subscribe({ next: ui.dispose, complete });
  open('pause');
  screen.navigate('confirm');
  ui.dispose();
  screen.acceptedActions$.subscribe({ complete });
  expect([complete.mock.calls.length, screen.input, ui.getSnapshot().players]).toEqual([2, BASELINE, []]);
  expect([() => ui.addPlayer('p2'), () => ui.update(0)].map((call) => faultOf(call).slice(0, 8))).toEqual([
    'disposed',
    'disposed',
  ]);
});
