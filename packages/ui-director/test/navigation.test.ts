import type { NavigationDefinition } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { entries, ids, record, setup, walk } from './setup';

function board(navigation: NavigationDefinition, list: string) {
  const context = setup({ surfaces: { board: { layer: 'panel', navigation } } });
  context.open('board', list);
  return context;
}

describe('layouts', () => {
  it.each<[NavigationDefinition, string, string, string]>([
    [{}, 'a -b c', 'down down up left next previous', 'c a c c a c'],
    [{ wrap: false }, '-a b c', 'up down down next', 'b c c c'],
    [{ focusDisabled: true }, '-a -b c', 'down down', 'b c'],
    [{ layout: 'row' }, 'a b c', 'left right right down', 'c a b b'],
    [{ columns: 3 }, 'a b c d e f g', 'up left right right right down down up', 'a a b c c f g d'],
    [{ columns: 3 }, 'a -b c -d e f g', 'right left down', 'c a g'],
    [{ layout: 'grid', columns: 3, wrap: true }, 'a b c d e f g h', 'left up right right up left', 'c f d e b a'],
    [{ layout: 'radial' }, 'n e s w', 'down left right up next previous previous', 's w e n e n w'],
    [{ layout: 'radial' }, 'n ne e se s sw w nw', 'left left left down right', 'nw w w sw s'],
    [{ layout: 'spatial' }, 'a b', 'down up', 'b a'],
  ])('%j over "%s"', (navigation, list, commands, visited) => {
    expect(walk(board(navigation, list).screen, commands)).toBe(visited);
  });

  it("take a grid's width from its view", () => {
    const { screen } = board({ columns: 3 }, '');
    screen.updateView('board', { columns: 2, entries: entries('a b c d') });
    expect(walk(screen, 'down')).toBe('c');
  });

  it('aim at the nearest enabled entry of a ring', () => {
    const { screen } = board({ layout: 'radial' }, 'n ne e se -s sw w nw');
    const aimed = [
      [1, -1],
      [-1, 0],
      [0, 0],
      [-0.1, 1],
    ].map(([x, y]) => screen.aim(x!, y!) && screen.focus!.entryId);
    expect(aimed).toEqual(['ne', 'w', 'w', 'sw']);
    expect(board({}, 'a').screen.aim(1, 0)).toBe(false);
  });

  it.each([
    [false, 'right down down left up up up', 'b d wide wide c a a'],
    [true, 'left left up down', 'b a wide a'],
  ])('follow reported rectangles, with wrap %s', (wrap, commands, visited) => {
    const { screen } = board({ layout: 'spatial', wrap }, 'a wide d -off b c');
    const rects = { a: [0, 0, 9], off: [10, 0, 9], b: [30, 0, 9], c: [0, 10, 9], d: [28, 10, 9], wide: [0, 20, 35] };
    screen.setRects(
      'board',
      Object.entries(rects).map(([entryId, [x, y, width]]) => ({ entryId, x: x!, y: y!, width: width!, height: 9 })),
    );
    expect(walk(screen, 'right left')).toBe('b a');
    screen.updateView('board', { entries: entries('c b -off d wide a') });
    expect(walk(screen, commands)).toBe(visited);
  });

  it('choose a tab with Next and Previous', () => {
    const { screen, accepted } = board({ layout: 'tabs' }, 'a b c');
    expect(walk(screen, 'next right previous')).toBe('b c b');
    screen.show({
      id: 'form',
      type: 'list',
      view: {
        tabs: entries('one -two three four').map((tab) => ({ ...tab, selected: tab.id === 'one' })),
        entries: entries('x y'),
      },
    });
    expect(walk(screen, 'next previous')).toBe('x x');
    expect(accepted.map(({ entryId }) => entryId)).toEqual(['b', 'b', 'three', 'four']);
  });
});

describe('focus', () => {
  it('starts where the view prefers, and Confirm submits it', () => {
    const { screen, accepted } = setup();
    expect([screen.focus, screen.navigate('down'), screen.navigate('confirm')]).toEqual([null, false, false]);
    screen.show({ id: 'menu', type: 'pause', view: { initialFocus: 'b', entries: entries('a b') } });
    expect([screen.focus, screen.navigate('confirm')]).toEqual([{ presentationId: 'menu', entryId: 'b' }, true]);
    expect(accepted).toMatchObject([{ entryId: 'b' }]);
  });

  it.each([
    ['follows its entry', 'x y z c', 'c'],
    ['goes to the nearest when its entry is removed', 'a b d', 'd'],
    ['goes to the nearest when the last entry is removed', 'a b', 'b'],
    ['goes to the nearest when its entry is disabled', 'a b -c -d', 'b'],
    ['starts afresh among entries that are all new', 'w x y z', 'w'],
    ['is null when nothing can take it', '-a', undefined],
  ])('%s', (_, list, expected) => {
    const { screen, open } = setup();
    open('list', 'a b c d');
    walk(screen, 'down down');
    screen.updateView('list', { entries: entries(list) });
    expect(screen.focus?.entryId).toBe(expected);
  });

  it('stays in the active modal, and returns to where it was', () => {
    const { screen, open } = setup();
    open('bag');
    open('chest');
    screen.setFocus({ presentationId: 'bag', entryId: 'c' });
    const moves = record(screen, 'focusChanged');
    open('pause');
    screen.navigate('down');
    open('alert');
    open('hotbar');
    expect(screen.setFocus({ presentationId: 'bag' })).toMatchObject({ reason: 'blocked-by-modal' });
    screen.remove('alert');
    screen.navigate('cancel');
    expect(moves.map(({ focus }) => `${focus!.presentationId}.${focus!.entryId}`)).toEqual([
      'pause.a',
      'pause.b',
      'alert.a',
      'pause.b',
      'bag.c',
    ]);
  });

  it('crosses between panels that are side by side', () => {
    const { screen, open } = setup();
    open('bag', 'p q');
    open('chest', 'a b');
    expect(walk(screen, 'left right right right right left left')).toBe('a b p q q p b');
  });

  it('is not taken by a lower layer, a label, a toast, or a surface with nothing to choose', () => {
    const { screen, open } = setup();
    open('bag');
    for (const type of ['hotbar', 'label', 'chat', 'toast']) open(type);
    open('list', '');
    expect(screen.activeId).toBe('bag');
    screen.updateView('list', { entries: entries('a') });
    expect(screen.activeId).toBe('list');
  });

  it('says why it cannot be set', () => {
    const { screen, open } = setup();
    open('list', 'a -b');
    open('label');
    screen.show({ id: 'bag', type: 'bag', visible: false });
    const targets = [['x'], ['bag'], ['label'], ['list', 'z'], ['list', 'b']];
    expect(
      targets.map(([presentationId, entryId]) => screen.setFocus({ presentationId: presentationId!, entryId })),
    ).toMatchObject(
      ['unknown-presentation', 'hidden', 'not-interactive', 'unknown-entry', 'entry-disabled'].map((reason) => ({
        reason,
      })),
    );
  });
});

describe('Cancel', () => {
  it('closes only where the definition allows, and never through a modal', () => {
    const { screen, open } = setup();
    open('bag');
    open('alert');
    expect([screen.navigate('cancel'), screen.cancel('bag'), ids(screen)]).toEqual([false, false, ['bag', 'alert']]);
    screen.remove('alert');
    expect([screen.navigate('cancel'), ids(screen)]).toEqual([true, []]);
  });

  it('asks the owner, and removes nothing', () => {
    const { screen } = setup();
    const asked = record(screen, 'cancelRequested');
    screen.show({ id: 'bag', type: 'bag', owner: 'inventory-ui' });
    expect([screen.navigate('cancel'), screen.cancel('bag'), ids(screen)]).toEqual([true, true, ['bag']]);
    expect(asked).toEqual(Array(2).fill({ player: 'p1', presentationId: 'bag', revision: 1, owner: 'inventory-ui' }));
  });
});

describe('a surface that intercepts', () => {
  it('consumes Confirm or Cancel until it stops', () => {
    const { screen, open, accepted } = setup();
    open('pause');
    const stop = screen.intercept('pause', (command) => command === 'confirm' || command === 'cancel');
    expect(walk(screen, 'confirm cancel down')).toBe('a a b');
    stop();
    walk(screen, 'confirm');
    expect(accepted).toMatchObject([{ entryId: 'b' }]);
  });

  it('does not pass the press on to a view that it put up, and cannot break navigation by throwing', () => {
    const { screen, open, accepted, errors } = setup();
    open('pause');
    const stop = screen.intercept('pause', () => !screen.updateView('pause', { entries: entries('x y') }));
    screen.navigate('confirm');
    stop();
    screen.intercept('pause', () => {
      throw new Error('broken');
    });
    expect([walk(screen, 'down'), accepted, errors]).toEqual(['y', [], [new Error('broken')]]);
  });
});

it.each([
  [{ min: 0, max: 1, value: 0.2 }, [0.3, 0.1]],
  [{ min: 0, max: 10, value: 2 }, [3, 1]],
  [{ value: 2 }, [3, 1]],
])('steps the number field %j, which names no step, to %j', (bounds, values) => {
  const { screen, accepted } = setup();
  const entries = [{ id: 'volume', label: 'Volume', actionId: 'set', input: { type: 'number' as const, ...bounds } }];
  screen.show({ id: 'list', type: 'list', view: { entries } });
  walk(screen, 'right left');
  expect(accepted.map(({ value }) => value)).toEqual(values);
});
