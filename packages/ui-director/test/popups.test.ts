import { describe, expect, it } from 'vitest';
import { action, entries, ids, setup, walk } from './setup';

const MENU = 'directors:menu';
const TOOLTIP = 'directors:tooltip';
const ref = { presentationId: 'panel', entryId: 'sword' };
const menu = [
  { actionId: 'drop', label: 'Drop' },
  { actionId: 'sell', label: 'Sell', enabled: false },
  { actionId: 'move', label: 'Move' },
];

function setupEntry(fields: object, type = 'bag', options = {}) {
  const context = setup(options);
  const view = (more = {}) => ({
    entries: [{ id: 'sword', label: 'Sword', actionId: 'use', ...fields, ...more }, ...entries('b')],
  });
  context.screen.show({ id: 'panel', type, view: view() });
  return { ...context, update: (more = {}) => context.screen.updateView('panel', view(more)) };
}

describe("an entry's menu", () => {
  it.each([
    ['a panel', 'bag', {}],
    ['a modal', 'pause', {}],
    ['a game whose menus are modals', 'bag', { surfaces: { 'context-menu': { layer: 'modal' } } }],
  ])('submits one action for that entry, and gives focus back, in %s', (_, type, options) => {
    const { screen, accepted } = setupEntry({ menu }, type, options);
    const { mode } = screen.input;
    screen.openMenu();
    expect([screen.get(MENU), screen.input.mode]).toMatchObject([{ anchor: ref, derived: true }, mode]);
    expect(walk(screen, 'down down confirm')).toBe('move drop sword');
    expect(accepted).toEqual([{ player: 'p1', ...ref, revision: 1, actionId: 'drop' }]);
    expect(ids(screen)).toEqual(['panel']);
  });

  it('is checked like any other action', () => {
    const { screen } = setupEntry({ menu });
    expect(screen.submitAction(action(screen, 'panel', 'sword', { actionId: 'sell' }))).toMatchObject({
      reason: 'entry-disabled',
    });
    expect(screen.openMenu({ ...ref, entryId: 'b' })).toMatchObject({ reason: 'no-menu' });
    expect(screen.openMenu({ ...ref, entryId: 'z' })).toMatchObject({ reason: 'unknown-entry' });
  });

  it('picks the entry up by its drag action', () => {
    const { screen, accepted } = setupEntry({ menu, dragActionId: 'move' });
    screen.openMenu();
    walk(screen, 'down confirm right confirm');
    expect(accepted).toMatchObject([{ ...ref, actionId: 'move', target: { entryId: 'b' } }]);
  });

  it('outlasts an update that leaves its entry alone, and closes on anything else', () => {
    const { screen, open, update } = setupEntry({ menu });
    const closers = [
      () => screen.navigate('cancel'),
      screen.dismissPopups,
      () => update({ label: 'Axe' }),
      () => open('chest'),
      () => screen.remove('panel'),
    ];
    for (const close of closers) {
      screen.openMenu(ref, { x: 0.5, y: 0.25 });
      screen.updateView('panel', screen.get('panel')!.view);
      expect(screen.get(MENU)!.anchor).toEqual({ x: 0.5, y: 0.25 });
      close();
      expect(screen.get(MENU)).toBeUndefined();
    }
  });
});

it('what is anchored to an entry goes with it, and so does its submenu', () => {
  const { screen } = setupEntry({});
  screen.show({ id: 'first', type: 'popup', anchor: ref, view: { entries: entries('more') } });
  screen.show({
    id: 'second',
    type: 'popup',
    anchor: { presentationId: 'first', entryId: 'more' },
    view: { entries: entries('x') },
  });
  expect([ids(screen), screen.activeId]).toEqual([['panel', 'first', 'second'], 'second']);
  screen.updateView('panel', { entries: entries('b') });
  expect([ids(screen), screen.focus]).toEqual([['panel'], { ...ref, entryId: 'b' }]);
});

describe('the tooltip', () => {
  it('follows focus and the view', () => {
    const { screen, update } = setupEntry({ tooltip: { text: 'Sharp' } });
    const first = screen.get(TOOLTIP);
    expect(first).toMatchObject({ type: 'tooltip', anchor: ref, derived: true, view: { text: 'Sharp' } });
    update();
    expect(screen.get(TOOLTIP)).toBe(first);
    update({ tooltip: { text: 'Blunt' } });
    expect(screen.get(TOOLTIP)!.view).toEqual({ text: 'Blunt' });
    screen.navigate('right');
    expect(screen.get(TOOLTIP)).toBeUndefined();
  });

  it('can be hidden, or shown elsewhere, until focus moves', () => {
    const { screen } = setupEntry({ tooltip: { text: 'Sharp' } });
    screen.hideTooltip();
    expect(screen.get(TOOLTIP)).toBeUndefined();
    expect(screen.showTooltip({ ...ref, entryId: 'b' })).toMatchObject({ reason: 'no-tooltip' });
    screen.showTooltip({ x: 0, y: 1 }, { title: 'Harbour' });
    expect(screen.get(TOOLTIP)).toMatchObject({ anchor: { x: 0, y: 1 }, view: { title: 'Harbour' } });
    walk(screen, 'right left');
    expect(screen.get(TOOLTIP)!.anchor).toEqual(ref);
  });

  it('takes no focus, whatever the game defines', () => {
    const { screen } = setupEntry({ tooltip: { text: 'Sharp' } }, 'bag', {
      surfaces: { tooltip: { layer: 'system', hides: ['panel'] } },
    });
    expect([screen.focus, screen.isShown(TOOLTIP)]).toEqual([ref, true]);
  });
});
