import { describe, expect, it } from 'vitest';
import { BASELINE, ids, record, setup } from './setup';

describe('the input mode', () => {
  it('goes by precedence, and says what caused it', () => {
    const { screen, open } = setup({
      baseline: { mode: 'game-and-ui' },
      surfaces: { aim: { layer: 'hud', inputMode: 'game-only' } },
    });
    const steps = [
      () => {},
      () => open('aim'),
      () => screen.setPassthrough(true),
      () => open('bag'),
      () => screen.setCapture('bag', true),
      () => open('pause'),
    ];
    const states = steps.map((step) => {
      step();
      return [screen.input.mode, ...Object.values(screen.getSnapshot().inputCauses.mode)].join(' ');
    });
    expect(states).toEqual([
      'game-and-ui baseline',
      'game-only surface aim',
      'game-and-ui passthrough',
      'game-and-ui surface bag',
      'ui-only capture bag',
      'ui-only modal pause',
    ]);
  });

  it('is exclusive only for the active modal, or one under a modal that asks for nothing', () => {
    const { screen, open } = setup({
      surfaces: {
        greedy: { layer: 'panel', inputMode: 'ui-only' },
        plain: { layer: 'modal' },
        sharing: { layer: 'modal', inputMode: 'game-and-ui' },
      },
    });
    const modes = ['greedy', 'pause', 'plain', 'sharing'].map((type) => open(type) && screen.input.mode);
    expect(modes).toEqual(['game-and-ui', 'ui-only', 'ui-only', 'game-and-ui']);
  });

  it('is announced only when it changes, and never flickers as one panel replaces another', () => {
    const { screen, open } = setup();
    const changes = record(screen, 'inputChanged');
    open('bag');
    const { input } = screen;
    screen.show({ id: 'other', type: 'bag' });
    expect(screen.input).toBe(input);
    screen.remove('other');
    expect(changes.map((change) => change.input)).toEqual([
      { ...BASELINE, mode: 'game-and-ui', cursor: 'show' },
      BASELINE,
    ]);
  });

  it('has a baseline for the game, for a player, and at run time', () => {
    const { ui, screen } = setup({ baseline: { cursor: 'show' } });
    const second = ui.addPlayer('p2', { baseline: { mode: 'ui-only' } });
    screen.setBaseline({ mode: 'game-and-ui' });
    expect([screen.input, second.input]).toEqual([
      { mode: 'game-and-ui', cursor: 'show', gameplaySuppressed: false },
      { mode: 'ui-only', cursor: 'show', gameplaySuppressed: true },
    ]);
  });
});

it('the cursor follows the highest explicit request, then passthrough, then the baseline', () => {
  const { screen, open } = setup({
    surfaces: { scope: { layer: 'hud', cursor: 'hide' }, note: { layer: 'modal', cursor: 'preserve' } },
  });
  const steps = [
    () => screen.setPassthrough(true),
    () => open('scope'),
    () => open('bag'),
    () => open('note'),
    () => screen.setVisible('bag', false),
  ];
  const cursors = steps.map((step) => {
    step();
    return screen.input.cursor;
  });
  expect(cursors).toEqual(['show', 'hide', 'show', 'show', 'hide']);
});

it('passthrough makes overlays interactive while the game keeps its input, and its end dismisses menus', () => {
  const { screen, open } = setup();
  open('chat');
  expect(screen.isInteractive('chat')).toBe(false);
  screen.setPassthrough(true);
  expect([screen.isInteractive('chat'), screen.input.gameplaySuppressed, screen.navigate('down')]).toEqual([
    true,
    false,
    false,
  ]);
  screen.setFocus({ presentationId: 'chat', entryId: 'b' });
  expect(screen.focus).toEqual({ presentationId: 'chat', entryId: 'b' });
  open('popup');
  screen.setPassthrough(false);
  expect([ids(screen), screen.focus, screen.input]).toEqual([['chat'], null, BASELINE]);
  screen.setPassthrough(true);
  expect(screen.focus).toBeNull();
});

it('a screen tells the baseline that was chosen from the default, and says what decided its input', () => {
  const { screen, open } = setup({ baseline: { mode: 'game-and-ui' } });
  expect([screen.baseline, screen.input.cursor]).toEqual([{ mode: 'game-and-ui' }, 'hide']);
  screen.setBaseline({ cursor: 'hide' });
  expect(screen.baseline).toEqual({ mode: 'game-and-ui', cursor: 'hide' });
  open('pause');
  expect(screen.inputCauses.mode).toEqual({ kind: 'modal', presentationId: 'pause' });
});

describe('capture', () => {
  it('moves no focus, and ends with the last capturer', () => {
    const { screen, open } = setup({ surfaces: { search: { layer: 'hud', captures: true } } });
    for (const type of ['bag', 'chat', 'search']) open(type);
    screen.setCapture('chat', true);
    expect([screen.activeId, screen.get('chat')!.captures, screen.isInteractive('chat')]).toEqual(['bag', true, true]);
    screen.setVisible('search', false);
    expect(screen.input.mode).toBe('ui-only');
    screen.setCapture('chat', false);
    expect(screen.input.mode).toBe('game-and-ui');
  });

  it('does nothing for a surface that is never interactive', () => {
    const { screen, open } = setup();
    open('label');
    screen.setCapture('label', true);
    expect(screen.input).toEqual(BASELINE);
  });
});

it('suppression lasts until every owner has let go, and a token lets go once', () => {
  const { screen, open } = setup();
  const first = screen.suppress('cutscene');
  const second = screen.suppress('cutscene');
  open('dialogue');
  first();
  first();
  expect(screen.getSnapshot().inputCauses.suppressedBy).toEqual(['cutscene', 'dialogue']);
  second();
  expect(screen.input.gameplaySuppressed).toBe(true);
  screen.remove('dialogue');
  expect(screen.input).toEqual(BASELINE);
});
