import { describe, expect, it } from 'vitest';
import { action, entries, setup, walk } from './setup';

const sword = { id: 'sword', label: 'Sword', dragActionId: 'move' };
const from = { presentationId: 'bag', entryId: 'sword' };

function setupPanels(worldDrop = true) {
  const context = setup();
  context.open('chest', 'x y -locked');
  context.screen.show({ id: 'bag', type: 'bag', view: { worldDrop, entries: [sword, { id: 'free', label: '' }] } });
  const submit = (target: unknown) =>
    context.screen.submitAction(action(context.screen, 'bag', 'sword', { actionId: 'move', target }));
  return { ...context, submit };
}

describe('a drop', () => {
  it('lands on an entry of this panel, of another, or in the world', () => {
    const { submit, accepted } = setupPanels();
    for (const target of ['free', { presentationId: 'chest', entryId: 'x', revision: 1 }, { world: true }])
      submit(target);
    expect(accepted.map(({ target }) => target)).toStrictEqual([
      { presentationId: 'bag', entryId: 'free' },
      { presentationId: 'chest', entryId: 'x', revision: 1 },
      { world: true },
    ]);
  });

  it.each([
    ['itself', 'sword'],
    ['a disabled entry', { presentationId: 'chest', entryId: 'locked' }],
    ['a stale view', { presentationId: 'chest', entryId: 'x', revision: 0 }],
    ['a closed panel', { presentationId: 'shop', entryId: 'x' }],
    ['the world, where the view does not allow it', { world: true }],
  ])('is refused on %s', (_, target) => {
    expect(setupPanels(false).submit(target)).toEqual({ ok: false, reason: 'invalid-target' });
  });

  it('needs a target', () => {
    expect(setupPanels().submit(undefined)).toEqual({ ok: false, reason: 'action-mismatch' });
  });
});

describe('carrying', () => {
  it('by pointer starts, drops and ends', () => {
    const { screen, accepted } = setupPanels();
    expect(screen.startDrag({ presentationId: 'chest', entryId: 'x' })).toMatchObject({ reason: 'action-mismatch' });
    screen.startDrag(from);
    expect(screen.drag).toEqual({ ...from, overWorld: false });
    expect(screen.drop({ world: true }).ok).toBe(true);
    expect(screen.drop({ world: true })).toEqual({ ok: false, reason: 'not-dragging' });
    expect(accepted).toMatchObject([{ ...from, actionId: 'move' }]);
  });

  it('by pad crosses to the other panel', () => {
    const { screen, accepted } = setupPanels();
    expect(walk(screen, 'confirm left right confirm')).toBe('sword x y y');
    expect(accepted).toMatchObject([{ ...from, actionId: 'move', target: { presentationId: 'chest', entryId: 'y' } }]);
  });

  it('by pad goes off the edge into the world, and back', () => {
    const { screen, accepted } = setupPanels();
    walk(screen, 'confirm down');
    expect(screen.drag!.overWorld).toBe(true);
    walk(screen, 'up');
    expect(screen.drag!.overWorld).toBe(false);
    walk(screen, 'up confirm');
    expect(accepted).toMatchObject([{ target: { world: true } }]);
  });

  it('is what Cancel ends first', () => {
    const { screen } = setupPanels();
    walk(screen, 'confirm cancel');
    expect([screen.drag, screen.isShown('bag')]).toEqual([null, true]);
  });

  it('outlasts a change beside the entry, but not a change of the entry or a modal', () => {
    const { screen, open, accepted } = setupPanels();
    screen.startDrag();
    screen.updateView('bag', { entries: [sword, ...entries('new')] });
    screen.drop({ presentationId: 'bag', entryId: 'new' });
    expect(accepted).toHaveLength(1);
    screen.startDrag(from);
    screen.updateView('bag', { entries: [{ ...sword, label: 'Heirloom' }] });
    expect(screen.drag).toBeNull();
    screen.startDrag(from);
    open('pause');
    expect(screen.drag).toBeNull();
  });
});
