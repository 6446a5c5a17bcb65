import { present } from '@directors/director-bridge/present';
import { expect, test, vi } from 'vitest';
import { actionOn, click } from './support/lighthouse';
import { codeOf, createStage } from './support/small-game';

function setUp(more = {}) {
  const panel = { layer: 'panel', slot: 'left', cancelCloses: true };
  const { ui, errors, onError } = createStage({ panel, wide: panel });
  const screen = ui.addPlayer('p1');
  const listeners = new Set();
  const state = { count: 0, shown: true, type: 'panel' };
  const source = {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const change = (fields) => {
    Object.assign(state, fields);
    for (const listener of listeners) listener();
  };
  const entries = [
    { id: 'add', label: 'Add', actionId: 'add' },
    { id: 'odd', label: 'Odd', actionId: 'toString' },
  ];
  const presenter = present(screen, {
    id: 'counter',
    type: () => state.type,
    sources: [source],
    view: () => (state.shown ? { text: `${state.count}`, entries } : null),
    actions: { add: () => state.count++ },
    onError,
    ...more,
  });
  return { ui, screen, state, change, presenter, listeners, errors, text: () => screen.get('counter')?.view.text };
}

test('the view follows the state, and an equal one keeps its revision', () => {
  const { screen, change, text } = setUp();
  const { revision } = screen.get('counter');
  change({});
  expect(screen.get('counter').revision).toBe(revision);
  change({ count: 4, type: 'wide' });
  expect([text(), screen.get('counter').type]).toEqual(['4', 'wide']);
  change({ shown: false });
  expect(text()).toBeUndefined();
  change({ shown: true });
  expect(text()).toBe('4');
});

test('an action calls its handler, and any other goes to onAction', () => {
  const onAction = vi.fn();
  const { screen, text } = setUp({ onAction });
  click(screen, 'Add');
  click(screen, 'Odd');
  expect(text()).toBe('1');
  expect(onAction.mock.calls).toMatchObject([[{ player: 'p1', entryId: 'odd' }]]);
});

test('of two clicks on one view that wait in a queue, the second is dropped', () => {
  const { screen, text } = setUp();
  const action = actionOn(screen, 'Add');
  screen.batch(() => [screen.submitAction(action), screen.submitAction(action)]);
  expect(text()).toBe('1');
});

test('a handler that throws or rejects is reported, and the next action is served', async () => {
  const fault = new Error('broken');
  const add = vi
    .fn()
    .mockImplementationOnce(() => {
      throw fault;
    })
    .mockRejectedValueOnce(fault);
  const { screen, errors } = setUp({ actions: { add } });
  for (let clicks = 0; clicks < 3; clicks++) click(screen, 'Add');
  await Promise.resolve();
  expect([errors, add.mock.calls.length]).toEqual([[fault, fault], 3]);
});

test('Cancel asks the owner, and removes nothing', () => {
  const onCancel = vi.fn();
  const { screen, text } = setUp({ onCancel });
  screen.navigate('cancel');
  expect([onCancel.mock.calls.length, text()]).toEqual([1, '0']);
});

test('what was cancelled or displaced stays away until it is opened', () => {
  const { screen, change, presenter, text } = setUp();
  for (const remove of [() => screen.navigate('cancel'), () => screen.show({ id: 'map', type: 'panel' })]) {
    screen.batch(() => {
      remove();
      change({ count: 1 });
    });
    expect(text()).toBeUndefined();
    presenter.toggle();
    expect(text()).toBe('1');
  }
});

test('onRemoved hears of others’ removals only', () => {
  const onRemoved = vi.fn();
  const { screen, presenter, text } = setUp({ onRemoved });
  screen.batch(() => {
    presenter.close();
    presenter.open();
    screen.reset();
  });
  expect([onRemoved.mock.calls, text()]).toEqual([[['reset']], '0']);
});

test('stopping removes the view and the listeners, and a removed player is no error', () => {
  const first = setUp();
  first.presenter();
  first.presenter.open();
  expect([first.text(), first.listeners.size]).toEqual([undefined, 0]);

  const second = setUp({ onRemoved() {} });
  second.ui.removePlayer('p1');
  second.change({ count: 1 });
  second.presenter();
  expect(second.errors).toEqual([]);
});

test('a missing view function is named', () => {
  expect(codeOf(() => setUp({ view: undefined }))).toBe('invalid-argument');
});
