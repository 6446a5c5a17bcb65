import { type ActionRequest, COMMANDS, type EntryRef, type Screen, type ScreenSnapshot } from '@directors/ui-director';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { BASELINE, setup, surfaces } from './setup';

const EXTRA = {
  ring: { layer: 'overlay', captures: true, navigation: { layout: 'radial' } },
  curtain: { layer: 'system', hides: ['panel', 'modal'], duration: 1 },
} as const;

const id = fc.constantFrom('p', 'q', 'r', 's');
const entryId = fc.constantFrom(...'abcdef');
const type = fc.constantFrom(...Object.keys({ ...surfaces, ...EXTRA }));
const ref = fc.record({ presentationId: id, entryId });
const sometimes = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: 4 });
const entry = fc.record({
  id: entryId,
  label: fc.constant('Label'),
  actionId: fc.option(fc.constant('use'), { nil: undefined }),
  enabled: sometimes(fc.constant(false)),
  dragActionId: fc.option(fc.constant('move'), { nil: undefined }),
  tooltip: sometimes(fc.constant({ text: 'Tip' })),
  menu: fc.option(
    fc.constant([
      { actionId: 'move', label: 'Move' },
      { actionId: 'sell', label: 'Sell' },
    ]),
    { nil: undefined },
  ),
});
const view = fc.record({
  enabled: sometimes(fc.boolean()),
  worldDrop: fc.boolean(),
  entries: fc.uniqueArray(entry, { selector: ({ id }) => id, maxLength: 6 }),
});
const request = fc.record({
  id,
  type,
  view,
  visible: sometimes(fc.boolean()),
  owner: sometimes(fc.constant('game')),
  anchor: sometimes(ref),
});

/** The name of a screen's call with its arguments, or one of the two steps of a click. */
const call = (name: keyof Screen | 'press' | 'click', ...args: fc.Arbitrary<unknown>[]) =>
  fc.tuple(fc.constant(name), ...args);
const operation = fc.oneof(
  { weight: 6, arbitrary: call('show', request) },
  { weight: 8, arbitrary: call('navigate', fc.constantFrom(...COMMANDS)) },
  { weight: 3, arbitrary: call('updateView', id, view) },
  { weight: 3, arbitrary: call('press', ref) },
  { weight: 3, arbitrary: call('click', fc.nat()) },
  ...[
    call('setVisible', id, fc.boolean()),
    call('setType', id, type),
    call('remove', id),
    call('toggle', request),
    call('closeAll'),
  ],
  ...[call('setFocus', ref), call('openMenu'), call('startDrag'), call('showTooltip', ref), call('cancel', id)],
  ...[call('setPassthrough', fc.boolean()), call('setCapture', id, fc.boolean()), call('suppress', id)],
  ...[
    call('toast', id),
    call('showModal', fc.constant({ confirmText: 'OK' })),
    call('update', fc.constantFrom(0.1, 5)),
  ],
);

function expectSound(screen: Screen, snapshot: ScreenSnapshot) {
  const { focus, modalId, drag, presentations, input } = snapshot;
  expect([focus, input, drag, snapshot.activeId, snapshot.passthrough]).toEqual([
    screen.focus,
    screen.input,
    screen.drag,
    screen.activeId,
    screen.passthrough,
  ]);
  expect(presentations.every((presentation) => presentation === screen.get(presentation.id))).toBe(true);
  const isEnabled = (ref: { presentationId: string; entryId: string }) =>
    screen.isShown(ref.presentationId) &&
    screen.get(ref.presentationId)!.view.entries!.some(({ id, enabled }) => id === ref.entryId && enabled !== false);
  if (focus) expect(isEnabled(focus) && screen.isInteractive(focus.presentationId)).toBe(true);
  if (drag) expect(isEnabled(drag)).toBe(true);
  if (modalId) expect([modalId, 'directors:menu']).toContain(snapshot.activeId);
  const slots = presentations.flatMap(({ id, visible }) => (visible && screen.surfaceOf(id)!.slot) || []).sort();
  expect(['', 'left', 'right', 'left,right', 'full']).toContain(slots.join());
}

it('keeps its promises under any run of operations, made from outside or from inside a listener', async () => {
  const seen = { accepted: 0, stale: 0 };
  const steps = fc.array(fc.tuple(operation, sometimes(operation)), { maxLength: 60, size: 'max' });
  const property = fc.property(steps, fc.boolean(), (run, endWithReset) => {
    const { screen, errors } = setup({ surfaces: EXTRA });
    const presses: { action: ActionRequest; on: unknown }[] = [];
    const releases: (() => void)[] = [];
    let lastRevision = 0;
    let nested: (typeof run)[number][1];

    const press = (target: EntryRef) => {
      const shown = screen.get(target.presentationId);
      if (shown) presses.push({ action: { ...target, revision: shown.revision, actionId: 'use' }, on: shown.view });
    };
    const click = (choice: number) => {
      const pressed = presses[choice % presses.length];
      if (!pressed) return;
      const now = screen.get(pressed.action.presentationId);
      const { ok } = screen.submitAction(pressed.action);
      const stale = now?.view !== pressed.on || now?.revision !== pressed.action.revision;
      expect(ok && stale).toBe(false);
      seen.accepted += Number(ok);
      seen.stale += Number(stale);
    };
    const calls = { ...screen, press, click, suppress: (owner: string) => releases.push(screen.suppress(owner)) };
    const perform = ([name, ...args]: (typeof run)[number][0]) =>
      (calls[name] as (...args: unknown[]) => unknown)(...args);
    screen.on('presentationChanged', ({ change, revision }) => {
      if (change === 'removed' || change === 'capture') return;
      expect(revision).toBeGreaterThan(lastRevision);
      lastRevision = revision;
    });
    screen.observe(() => {
      const inner = nested;
      nested = undefined;
      if (inner) perform(inner);
    });

    let notified = screen.getSnapshot();
    screen.subscribe(() => {
      notified = screen.getSnapshot();
    });
    for (const [outer, inner] of run) {
      nested = inner;
      perform(outer);
      expect(screen.getSnapshot()).toBe(notified);
      expectSound(screen, notified);
    }

    nested = undefined;
    if (endWithReset) screen.reset();
    else {
      for (const release of releases) release();
      screen.setPassthrough(false);
      while (notified.presentations[0]) screen.remove(notified.presentations[0].id);
    }
    expect(screen.getSnapshot()).toMatchObject({
      input: BASELINE,
      focus: null,
      drag: null,
      presentations: [],
      waiting: [],
    });
    expect(errors).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(Math.min(seen.accepted, seen.stale)).toBeGreaterThan(10);
});
