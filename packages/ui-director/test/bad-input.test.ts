import { createUIDirector, LIMITS } from '@directors/ui-director';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { action, entries, faultOf, setup } from './setup';

const many = (count: number) => Array.from({ length: count }, (_, i) => ({ id: `e${i}`, label: '' }));

describe('bad input', () => {
  it('names an unknown surface type', () => {
    const { screen, open } = setup();
    open('list');
    expect(faultOf(() => open('lsit'))).toMatch(/^unknown-surface-type: .*"lsit"/);
    expect(faultOf(() => screen.setType('list', 'constructor'))).toMatch(/^unknown-surface-type: .*"constructor"/);
  });

  it.each([
    ['a short list', { entries: entries('e1 b e1') }],
    ['a long list', { entries: [...many(50), ...entries('e1')] }],
    ['entries and tabs', { entries: entries('e1'), tabs: entries('e1') }],
  ])('names a duplicate entry id in %s', (_, view) => {
    expect(faultOf(() => setup().screen.show({ id: 'menu', type: 'list', view }))).toMatch(
      /^duplicate-entry-id: "menu".*"e1"/,
    );
  });

  const entry = (fields: object) => ({ entries: [...entries('a'), { id: 'b', label: 'B', ...fields }] });
  it.each([
    [null, 'view: expected an object'],
    [[], 'view: expected an object'],
    [{ titel: 'x' }, 'unknown field "titel"'],
    [{ text: 12 }, 'view.text: expected a string or { key'],
    [{ text: [{ text: 'a', html: '<b>' }] }, 'view.text.0: remove or respell the unknown field "html"'],
    [{ entries: {} }, 'view.entries: expected an array'],
    [{ columns: 0 }, 'view.columns'],
    [{ data: { when: new Date(0) } }, 'view.data.when must be plain JSON'],
    [{ metrics: [{ id: 'hp', value: Number.NaN }] }, 'view.metrics.0.value: expected a finite number'],
    [entry({ id: 7 }), 'view.entries.1.id: expected a string'],
    [entry({ action: 'go' }), 'view.entries.1: remove or respell the unknown field "action"'],
    [entry({ enabled: 0 }), 'view.entries.1.enabled: expected true or false'],
    [entry({ input: { type: 'date' } }), 'view.entries.1.input.type: expected { type: "text" }'],
    [entry({ input: { type: 'number', min: 2, max: 1 } }), 'min must not be above max'],
    [entry({ tooltip: { entries: [] } }), 'view.entries.1.tooltip: remove or respell the unknown field "entries"'],
    [
      entry({ menu: Array(2).fill({ actionId: 'x', label: 'X' }) }),
      'view.entries.1.menu.1.actionId: "x" is in this menu twice',
    ],
    [entry({ predict: 'vanish' }), 'view.entries.1.predict'],
  ])('names the wrong field of %j, and keeps the old view', (view, message) => {
    const { screen, open } = setup();
    open('list');
    const before = screen.getSnapshot();
    expect(faultOf(() => screen.updateView('list', view as never))).toContain(message);
    expect(screen.getSnapshot()).toBe(before);
  });

  it('refuses a view that contains itself', () => {
    const { screen } = setup();
    const inTooltip: Record<string, unknown> = {};
    inTooltip.entries = [{ id: 'a', label: 'A', tooltip: inTooltip }];
    const inData: Record<string, unknown> = {};
    inData.data = inData;
    expect(faultOf(() => screen.show({ id: 'a', type: 'list', view: inTooltip }))).toMatch(/^invalid-view/);
    expect(faultOf(() => screen.show({ id: 'a', type: 'list', view: inData }))).toMatch(/^invalid-json/);
  });

  it.each([
    [{ surfaces: { bag: { layer: 'top' } } }, 'invalid-surface: surfaces.bag.layer: expected "world" or'],
    [{ surfaces: { bag: { layer: 'panel', cancelClose: true } } }, 'unknown field "cancelClose"'],
    [{ surfaces: { bag: { layer: 'panel', navigation: { columns: 0 } } } }, 'surfaces.bag.navigation.columns'],
    [
      { surfaces: { tag: { layer: 'world', world: { fadeStart: 9, maxDistance: 5 } } } },
      'fadeStart needs a greater maxDistance',
    ],
    [{ surfaces: new Map() }, 'invalid-surface: surfaces: expected an object'],
    [{ modals: { intro: { pages: [] } } }, 'invalid-modal: modals.intro.pages'],
    [{ surface: {} }, 'invalid-argument: options: remove or respell the unknown field "surface"'],
  ])('names the fault in the options %j', (options, message) => {
    expect(faultOf(() => createUIDirector(options as never))).toContain(message);
  });

  it('treats __proto__ as a name like any other', () => {
    const screen = createUIDirector({ surfaces: JSON.parse('{"__proto__":{"layer":"panel"}}') }).addPlayer('__proto__');
    screen.show({ id: '__proto__', type: '__proto__', view: { entries: entries('__proto__') } });
    expect(screen.submitAction(action(screen, '__proto__', '__proto__')).ok).toBe(true);
  });

  it('names other misuse', () => {
    const { ui, screen, open } = setup();
    open('list');
    expect(faultOf(() => screen.navigate('back' as never))).toMatch(/^unknown-command: .*"back"/);
    expect(faultOf(() => screen.setVisible('list', 'no' as never))).toMatch(/^invalid-argument: visible/);
    expect(faultOf(() => screen.show({ id: 'a', type: 'list', entries: [] } as never))).toMatch(
      /unknown field "entries"/,
    );
    expect(faultOf(() => ui.addPlayer('p1'))).toMatch(/^duplicate-player: "p1"/);
    for (const dt of [-1, Number.NaN, Infinity]) expect(faultOf(() => ui.update(dt))).toMatch(/^invalid-delta-time/);
  });

  it('answers any value in any field with a result or a coded error', async () => {
    const { screen, open } = setup();
    const viewField = fc.constantFrom(
      'enabled',
      'title',
      'text',
      'entries',
      'tabs',
      'metrics',
      'initialFocus',
      'columns',
      'data',
    );
    const entryField = fc.constantFrom('id', 'label', 'actionId', 'input', 'tooltip', 'menu', 'predict', 'data');
    const actionField = fc.constantFrom('presentationId', 'revision', 'entryId', 'actionId', 'value', 'target');
    const property = fc.property(
      viewField,
      entryField,
      actionField,
      fc.anything(),
      (ofView, ofEntry, ofAction, value) => {
        for (const view of [{ [ofView]: value }, entry({ [ofEntry]: value })]) {
          expect(faultOf(() => screen.show({ id: 'list', type: 'list', view }))).toMatch(
            /^(nothing|invalid-view|invalid-json|duplicate-entry-id)/,
          );
        }
        open('list');
        const unchanged = value === undefined && (ofAction === 'value' || ofAction === 'target');
        const same = value === action(screen, 'list', 'a')[ofAction as 'entryId'];
        const namesEntry = (ofAction === 'entryId' || ofAction === 'target') && (value === 'b' || value === 'c');
        expect(screen.submitAction(action(screen, 'list', 'a', { [ofAction]: value })).ok).toBe(
          unchanged || same || namesEntry,
        );
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 500 });
  });
});

describe('limits', () => {
  it('bound the lists of a view', () => {
    const { screen } = setup();
    const list = many(LIMITS.listItems + 1);
    expect(screen.show({ id: 'a', type: 'list', view: { entries: list.slice(1) } }).ok).toBe(true);
    expect(faultOf(() => screen.updateView('a', { entries: list }))).toMatch(/^invalid-view: .*at most 100000/);
  });

  it('bound the presentations of a screen', () => {
    const { screen } = setup();
    const results = many(LIMITS.presentations + 1).map(({ id }) => screen.show({ id, type: 'label' }));
    expect(results.slice(-2)).toMatchObject([{ ok: true }, { reason: 'too-many-presentations' }]);
    expect(screen.show({ id: 'e0', type: 'label' }).ok).toBe(true);
  });

  it.each(['banner', 'showModal'] as const)('bound what waits after %s', (call) => {
    const { screen } = setup();
    const results = many(LIMITS.waiting + 2).map(() => screen[call]({ text: 'Hello' }));
    expect(results.slice(-2)).toMatchObject([{ ok: true }, { reason: 'queue-full' }]);
  });
});
