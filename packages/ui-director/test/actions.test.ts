import { describe, expect, it } from 'vitest';
import { action, entries, record, setup } from './setup';

describe('an action', () => {
  it('goes to observers, then the stream, then listeners, once each, and changes nothing', () => {
    const { ui, screen, open, accepted } = setup();
    open('list');
    const heard: string[] = [];
    ui.on('actionAccepted', () => heard.push('director'));
    screen.on('actionAccepted', () => heard.push('listener'));
    screen.acceptedActions$.subscribe(() => heard.push('stream'));
    ui.observe((name) => heard.push(name));
    const before = screen.getSnapshot();

    expect(screen.submitAction(action(screen, 'list', 'b'))).toEqual({ ok: true });
    expect(heard).toEqual(['actionAttempted', 'actionAccepted', 'stream', 'listener', 'director']);
    expect(accepted).toStrictEqual([
      { player: 'p1', presentationId: 'list', revision: 1, entryId: 'b', actionId: 'use' },
    ]);
    expect(screen.getSnapshot()).toBe(before);
  });

  it('can be submitted by its entry alone, under the same checks', () => {
    const { screen, open, accepted } = setup();
    const submit = (entryId: string) => screen.submitEntry({ presentationId: 'list', entryId });
    expect(submit('b')).toMatchObject({ reason: 'unknown-presentation' });
    open('list');
    expect([submit('z'), submit('b')]).toMatchObject([{ reason: 'unknown-entry' }, { ok: true }]);
    open('pause');
    expect(submit('b')).toMatchObject({ reason: 'blocked-by-modal' });
    expect(accepted).toMatchObject([{ entryId: 'b', actionId: 'use', revision: 1 }]);
  });

  it.each([
    ['unknown-presentation', 'nothing', 'a', {}],
    ['hidden', 'hidden', 'a', {}],
    ['view-disabled', 'disabled', 'a', {}],
    ['stale-revision', 'pause', 'a', { revision: 1 }],
    ['stale-revision', 'pause', 'a', { revision: undefined }],
    ['missing-entry', 'pause', 'a', { entryId: undefined }],
    ['unknown-entry', 'pause', 'z', {}],
    ['action-mismatch', 'pause', 'a', { actionId: 'steal' }],
    ['action-mismatch', 'pause', 'heading', { actionId: undefined }],
    ['entry-disabled', 'pause', 'off', {}],
    ['blocked-by-modal', 'list', 'a', {}],
    ['invalid-value', 'pause', 'a', { value: 1 }],
    ['invalid-target', 'pause', 'a', { target: 'z' }],
  ])('is refused as %s, and the attempt is reported', (reason, presentationId, entryId, more) => {
    const { screen, open, accepted } = setup();
    open('list');
    screen.show({ id: 'hidden', type: 'list', visible: false, view: { entries: entries('a') } });
    screen.show({ id: 'disabled', type: 'list', view: { enabled: false, entries: entries('a') } });
    screen.show({
      id: 'pause',
      type: 'pause',
      view: { entries: [...entries('a -off'), { id: 'heading', label: 'H' }] },
    });
    const attempts = record(screen, 'actionAttempted');
    expect(screen.submitAction(action(screen, presentationId, entryId, more))).toEqual({ ok: false, reason });
    expect(attempts).toMatchObject([{ player: 'p1', presentationId, ok: false, reason }]);
    expect(accepted).toEqual([]);
  });

  it('cannot be revived by showing the id again, or by the player coming back', () => {
    const { ui, screen, open } = setup();
    open('list');
    const old = action(screen, 'list', 'a');
    screen.remove('list');
    open('list');
    expect(screen.submitAction(old)).toMatchObject({ reason: 'stale-revision' });
    ui.removePlayer('p1');
    const again = ui.addPlayer('p1');
    again.show({ id: 'list', type: 'list', view: { entries: entries('a') } });
    expect(again.submitAction(old)).toMatchObject({ reason: 'stale-revision' });
  });

  it('from the second half of a double click misses the choices that the first half brought', () => {
    const { screen, open, accepted } = setup();
    open('dialogue');
    screen.acceptedActions$.subscribe(() => screen.updateView('dialogue', { entries: entries('a') }));
    const click = action(screen, 'dialogue', 'a');
    screen.submitAction(click);
    expect(screen.submitAction(click)).toMatchObject({ reason: 'stale-revision' });
    expect(accepted).toHaveLength(1);
  });
});

describe('a field', () => {
  const withField = (input: object) => {
    const context = setup();
    const show = (more = {}) =>
      context.screen.show({
        id: 'form',
        type: 'list',
        view: { entries: [{ id: 'f', label: 'F', actionId: 'use', input: { ...input, ...more } as never }] },
      });
    show();
    return { ...context, show };
  };

  it.each([
    [{ type: 'text', maxLength: 3 }, ['', '<b>'], ['four', 3, null]],
    [{ type: 'toggle' }, [true, false], ['true', 1]],
    [{ type: 'number' }, [-1.5, 0], ['1', Number.NaN, Infinity]],
    [{ type: 'number', min: 0, max: 1, step: 0.1 }, [0, 0.1 + 0.2, 1], [-0.1, 1.1, 0.25]],
  ])('of %j takes only what fits', (input, good, bad) => {
    const { screen, accepted } = withField(input);
    const results = [...good, ...bad].map((value) => screen.submitAction(action(screen, 'form', 'f', { value })));
    expect(accepted.map(({ value }) => value)).toEqual(good);
    expect(results.slice(good.length)).toEqual(bad.map(() => ({ ok: false, reason: 'invalid-value' })));
  });

  it('is flipped or submitted by Confirm', () => {
    const { screen, accepted, show } = withField({ type: 'toggle', value: true });
    screen.navigate('confirm');
    show({ type: 'text', value: 'Ada' });
    screen.navigate('confirm');
    expect(accepted.map(({ value }) => value)).toEqual([false, 'Ada']);
  });

  it('is stepped by Left and Right, onto whole steps and within its bounds', () => {
    const { screen, accepted, show } = withField({ type: 'number', min: 0, max: 1, step: 0.1 });
    for (const value of [0.2, 0.25, 0, 1]) {
      show({ value });
      screen.navigate('left');
      screen.navigate('right');
    }
    expect(accepted.map(({ value }) => value)).toEqual([0.1, 0.3, 0.2, 0.3, 0.1, 0.9]);
  });
});
