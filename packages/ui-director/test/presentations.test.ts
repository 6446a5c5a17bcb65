import { createUIDirector } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { action, BASELINE, entries, faultOf, ids, record, setup } from './setup';

describe('a presentation', () => {
  it('is read back as it was shown, and an update replaces the whole view', () => {
    const { screen } = setup();
    const view = { title: 'Paused', entries: entries('go') };
    expect(screen.show({ id: 'menu', type: 'pause', view })).toEqual({ ok: true, revision: 1 });
    expect(screen.get('menu')).toStrictEqual({ id: 'menu', type: 'pause', visible: true, revision: 1, view });
    screen.updateView('menu', { text: 'Saving', title: undefined });
    expect(screen.get('menu')!.view).toStrictEqual({ text: 'Saving' });
  });

  it('keeps the unchanged entries of a long list as they are, and still checks and copies the rest', () => {
    const { screen } = setup();
    const many = Array.from({ length: 20 }, (_, index) => ({ id: `e${index}`, label: 'Empty', data: { count: 0 } }));
    screen.show({ id: 'menu', type: 'pause', view: { entries: many } });
    const before = screen.get('menu')!.view.entries;
    many[3].data.count = 1;
    screen.updateView('menu', { entries: many });
    many[4].data.count = 1;
    const after = screen.get('menu')!.view.entries;
    expect(after.filter((entry) => !before.includes(entry))).toEqual([many[3]]);
    expect(after[4].data).toEqual({ count: 0 });
    many[5].colour = 'red';
    expect(() => screen.updateView('menu', { entries: many })).toThrow(/entries\.5/);
  });

  it('keeps every field of a view as JSON, out of reach of the caller and of readers', () => {
    const { screen } = setup();
    const make = () => ({
      enabled: true,
      title: { key: 'bag', args: { n: 1 }, fallback: 'Bag' },
      text: [{ text: '<b>', bold: true, styles: ['wave'], data: [1] }],
      tabs: [{ id: 'all', label: 'All', selected: true }],
      metrics: [{ id: 'kg', label: 'Weight', value: 1, min: 0, max: 9, text: '1 kg', data: null }],
      entries: [
        {
          ...{
            id: '__proto__',
            label: 'Coin',
            icon: 'c',
            actionId: 'use',
            dragActionId: 'move',
            predict: 'close-view' as const,
          },
          ...{
            input: { type: 'number' as const, value: 1 },
            tooltip: { text: 'Gold' },
            menu: [{ actionId: 'drop', label: 'Drop' }],
          },
          data: JSON.parse('{"__proto__":{"deep":[1]},"after":2}'),
        },
      ],
      ...{ initialFocus: '__proto__', columns: 2, worldDrop: true, data: { a: { b: 1 } } },
    });
    const everyObject = (value: unknown): object[] =>
      typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(everyObject)] : [];
    const view = make();
    screen.show({ id: 'bag', type: 'bag', view });
    for (const part of everyObject(view)) Object.assign(part, { id: 'changed', 0: 'changed' });

    expect(screen.get('bag')!.view).toStrictEqual(make());
    expect(everyObject(screen.getSnapshot()).every(Object.isFrozen)).toBe(true);
    expect(JSON.parse(JSON.stringify(screen.getSnapshot()))).toEqual(screen.getSnapshot());
  });

  it('takes a revision from one rising count at each change, and none for a call that changes nothing', () => {
    const { screen, open } = setup();
    const changes = record(screen, 'presentationChanged');
    open('list');
    open('hud');
    screen.updateView('list', {});
    screen.setVisible('list', false);
    screen.setVisible('list', false);
    screen.setType('list', 'map');
    screen.setType('list', 'map');
    screen.setCapture('list', true);
    screen.remove('list');
    open('list');
    expect(changes.map(({ change, revision }) => `${change} ${revision}`).join(', ')).toBe(
      'shown 1, shown 2, view 3, visibility 4, type 5, capture 5, removed 5, shown 6',
    );
  });

  it('refuses changes once revisions are exhausted, and can still be removed', () => {
    const screen = setup().ui.addPlayer('old', { lastRevision: Number.MAX_SAFE_INTEGER - 1 });
    screen.show({ id: 'a', type: 'list' });
    const before = screen.getSnapshot();
    const results = [
      screen.show({ id: 'b', type: 'list' }),
      screen.updateView('a', {}),
      screen.setVisible('a', false),
      screen.setType('a', 'map'),
    ];
    expect(results).toEqual(Array(4).fill({ ok: false, reason: 'revisions-exhausted' }));
    expect(screen.getSnapshot()).toBe(before);
    expect(screen.remove('a').ok).toBe(true);
  });

  it('refuses an id that is not there', () => {
    const { screen } = setup();
    const results = [
      screen.updateView('x', {}),
      screen.setVisible('x', true),
      screen.setType('x', 'map'),
      screen.remove('x'),
      screen.toggle('x'),
      screen.setCapture('x', true),
    ];
    expect(results).toEqual(Array(6).fill({ ok: false, reason: 'unknown-presentation' }));
  });

  it('is the same object until it changes', () => {
    const { screen, open } = setup();
    open('list');
    const before = screen.get('list');
    open('hud');
    screen.navigate('down');
    expect(screen.getSnapshot().presentations[1]).toBe(before);
  });
});

describe('layers', () => {
  it('stack by layer, then order, then the last shown', () => {
    const { screen, open } = setup({ surfaces: { top: { layer: 'hud', order: 1 } } });
    for (const type of ['alert', 'top', 'hud', 'pause', 'hotbar', 'label', 'list']) open(type);
    expect(ids(screen)).toEqual(['label', 'hud', 'hotbar', 'top', 'list', 'pause', 'alert']);
  });

  it('are hidden while a surface says so, with no change to what is in them', () => {
    const { screen, open } = setup();
    open('hud');
    const before = screen.get('hud');
    open('dialogue');
    expect([screen.isShown('hud'), screen.getSnapshot().hiddenLayers]).toEqual([false, ['world', 'hud']]);
    expect(screen.submitAction(action(screen, 'hud', 'a'))).toEqual({ ok: false, reason: 'hidden' });
    screen.setVisible('dialogue', false);
    expect(screen.isShown('hud')).toBe(true);
    expect(screen.get('hud')).toBe(before);
  });

  it('leave the higher of two surfaces that hide each other, and one that hides its own layer', () => {
    const { screen, open } = setup({
      surfaces: {
        low: { layer: 'panel', hides: ['overlay'] },
        high: { layer: 'overlay', hides: ['panel', 'overlay'] },
      },
    });
    for (const type of ['high', 'low', 'chat']) open(type);
    expect(ids(screen).filter(screen.isShown)).toEqual(['high']);
  });
});

describe('panel slots', () => {
  it('hold one panel a side, and full excludes all others', () => {
    const { screen, open } = setup();
    const changes = record(screen, 'presentationChanged');
    open('bag');
    open('chest');
    screen.show({ id: 'shop', type: 'chest', owner: 'game' });
    expect(ids(screen)).toEqual(['bag', 'shop']);
    expect(changes[2]).toMatchObject({ presentationId: 'chest', change: 'removed', cause: 'displaced' });
    open('map');
    expect(ids(screen)).toEqual(['map']);
    open('bag');
    expect(ids(screen)).toEqual(['bag']);
  });

  it('are claimed on becoming visible and on a change of type', () => {
    const { screen, open } = setup();
    open('bag');
    open('list');
    screen.show({ id: 'other', type: 'bag', visible: false });
    expect(ids(screen)).toContain('bag');
    screen.setVisible('other', true);
    expect(ids(screen)).toEqual(['list', 'other']);
    screen.setType('list', 'map');
    expect(ids(screen)).toEqual(['list']);
  });

  it('toggle, and all close together', () => {
    const { screen, open } = setup();
    screen.toggle({ id: 'bag', type: 'bag' });
    screen.toggle('bag');
    expect(screen.get('bag')!.visible).toBe(false);
    screen.toggle({ id: 'bag', type: 'bag' });
    expect(screen.isShown('bag')).toBe(true);
    screen.toggle({ id: 'bag', type: 'bag' });
    expect(ids(screen)).toEqual([]);
    for (const type of ['bag', 'chest', 'hud', 'pause']) open(type);
    screen.closeAll();
    expect(ids(screen)).toEqual(['hud', 'pause']);
    screen.closeAll('modal');
    expect(ids(screen)).toEqual(['hud']);
  });
});

describe('default surfaces', () => {
  it("yield to the game's own, and can be taken back in any order", () => {
    const ui = createUIDirector({ surfaces: { bag: { layer: 'modal' } } });
    const undoFirst = ui.addDefaultSurfaces({ bag: { layer: 'panel' }, prompt: { layer: 'world' } });
    const undoSecond = ui.addDefaultSurfaces({ prompt: { layer: 'hud' } });
    const screen = ui.addPlayer('p1');
    screen.show({ id: 'p', type: 'prompt' });
    undoFirst();
    expect([ui.getSurface('bag')!.layer, ui.getSurface('prompt')!.layer]).toEqual(['modal', 'hud']);
    expect(ui.getSnapshot().surfaces.map(({ type }) => type)).toContain('prompt');
    undoSecond();
    expect(ui.getSnapshot().surfaces.map(({ type }) => type)).not.toContain('prompt');
    expect(faultOf(() => screen.show({ id: 'q', type: 'prompt' }))).toMatch(/^unknown-surface-type/);
    expect(screen.surfaceOf('p')!.layer).toBe('hud');
  });
});

describe('reset', () => {
  it('leaves nothing open, waiting, held or suppressed, and rewinds no revision', () => {
    const { ui, screen, open } = setup();
    const fresh = screen.getSnapshot();
    screen.show({
      id: 'bag',
      type: 'bag',
      owner: 'game',
      view: { entries: [{ id: 'a', label: 'A', dragActionId: 'move' }] },
    });
    screen.setGauge('bag', { progress: 1 });
    screen.setCapture('bag', true);
    screen.startDrag();
    screen.setPassthrough(true);
    const release = screen.suppress('cutscene');
    for (let i = 0; i < 5; i++) screen.banner('Later');
    const last = screen.get(ids(screen).at(-1)!)!.revision;

    ui.reset();
    ui.update(100);
    expect(screen.getSnapshot()).toEqual(fresh);
    expect([screen.input, screen.getGauge('bag')]).toEqual([BASELINE, undefined]);
    expect(open('bag')).toEqual({ ok: true, revision: last + 1 });
    screen.suppress('cutscene');
    release();
    expect(screen.input.gameplaySuppressed).toBe(true);
  });
});

describe('views', () => {
  it('takes null for a field that is left out, keeps it in data, and refuses it for enabled', () => {
    const { screen } = setup();
    const show = (view: object) => screen.show({ id: 'list', type: 'list', view });
    show({ title: null, data: null, entries: [{ id: 'a', label: 'A', icon: null, actionId: null }] });
    expect(screen.get('list')?.view).toStrictEqual({ data: null, entries: [{ id: 'a', label: 'A' }] });
    expect(() => show({ enabled: null })).toThrow('view.enabled: expected true or false');
  });

  it('finds the entries of a long list as they keep their places, move and repeat', () => {
    const { screen, open } = setup();
    const names = Array.from({ length: 40 }, (_, index) => `e${index}`);
    const update = (list: string[]) => screen.updateView('list', { entries: entries(list.join(' ')) });
    const verdict = (id: string) => screen.submitAction(action(screen, 'list', id));
    open('list', names.join(' '));
    update(names.with(39, '-e39'));
    expect([verdict('e38'), verdict('e39')]).toEqual([{ ok: true }, { ok: false, reason: 'entry-disabled' }]);
    update(names.with(39, '-e39').with(1, '__proto__').toReversed());
    expect(['e39', 'e1', '__proto__'].map(verdict)).toMatchObject([
      { reason: 'entry-disabled' },
      { reason: 'unknown-entry' },
      { ok: true },
    ]);
    expect(screen.focus?.entryId).toBe('e0');
    expect(() => update(names.with(7, 'e30'))).toThrow('two entries have the id "e30"');
  });
});
