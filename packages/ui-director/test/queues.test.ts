import type { Screen } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { BASELINE, faultOf, ids, record, setup, walk } from './setup';

const texts = (screen: Screen) => screen.getSnapshot().presentations.map(({ view }) => view.text ?? view.title);
const idOf = (result: object) => (result as { presentationId: string }).presentationId;

describe('timed queues', () => {
  it('show three toasts and one banner at a time, in order, and skip none on a long frame', () => {
    const { ui, screen } = setup();
    for (const text of '1234') screen.toast(text);
    screen.banner('A', { duration: 1 });
    screen.banner({ title: 'B' });
    expect([texts(screen), screen.getSnapshot().waiting.length]).toEqual([['1', '2', '3', 'A'], 2]);
    for (let frame = 0; frame < 10; frame++) ui.update(0.1);
    expect(texts(screen)).toEqual(['1', '2', '3', 'B']);
    ui.update(60);
    expect(texts(screen)).toEqual(['4']);
    screen.update(4);
    expect([texts(screen), screen.updateCount, screen.input]).toEqual([[], 12, BASELINE]);
  });

  it('take translated and rich text', () => {
    const { screen } = setup();
    const contents = [{ key: 'saved', fallback: 'Saved' }, [{ text: 'Key', bold: true }]];
    for (const content of contents) screen.toast(content);
    expect(texts(screen)).toEqual(contents);
  });

  it('move on when one is removed, and let one be withdrawn before its turn', () => {
    const { screen } = setup();
    const [first, second] = ['A', 'B', 'C'].map((text) => idOf(screen.enqueue({ type: 'hud', view: { text } })));
    expect([screen.remove(second!).ok, screen.remove(first!).ok, texts(screen)]).toEqual([true, true, ['C']]);
  });

  it('stop the clock of what is hidden', () => {
    const { ui, screen, open } = setup();
    screen.show({ id: 'hit', type: 'label', duration: 1 });
    open('dialogue');
    ui.update(5);
    screen.remove('dialogue');
    const changes = record(screen, 'presentationChanged');
    ui.update(0.5);
    expect(changes).toEqual([]);
    ui.update(0.5);
    expect(changes).toMatchObject([{ presentationId: 'hit', cause: 'expired' }]);
  });
});

describe('modal sequences', () => {
  const modals = {
    intro: {
      once: true,
      startup: true,
      pages: [
        { text: 'One', confirmText: 'Next', cancelText: '' },
        { text: 'Two', confirmText: 'Yes', cancelText: 'No' },
      ],
    },
  };

  it('turn pages, leave out buttons with no text, and report how they ended', () => {
    const { screen } = setup({ modals });
    const closed = record(screen, 'modalClosed');
    const presentationId = idOf(screen.showModal('intro'));
    expect(screen.get(presentationId)!.view.entries).toEqual([{ id: 'confirm', label: 'Next', actionId: 'confirm' }]);
    walk(screen, 'cancel');
    expect([texts(screen), screen.input.mode]).toEqual([['One'], 'ui-only']);
    walk(screen, 'confirm');
    expect(texts(screen)).toEqual(['Two']);
    walk(screen, 'cancel');
    expect(closed).toEqual([{ player: 'p1', presentationId, modalId: 'intro', outcome: 'cancelled' }]);
    expect([ids(screen), screen.input]).toEqual([[], BASELINE]);
  });

  it('show once to each player, and a showing that never came up does not count', () => {
    const { ui, screen } = setup({ modals });
    screen.showModal({ text: 'First' });
    screen.showModal('intro');
    expect(screen.showModal('intro')).toMatchObject({ reason: 'already-shown' });
    screen.reset();
    expect(screen.showModal('intro').ok).toBe(true);
    screen.reset();
    expect([screen.showModal('intro').ok, ui.addPlayer('p2').showModal('intro').ok]).toEqual([false, true]);
  });

  it('obey the start-up switch, and name an id that is not there', () => {
    const { screen } = setup({ modals, startupModals: false });
    expect(screen.showModal('intro')).toEqual({ ok: false, reason: 'startup-modals-off' });
    expect(faultOf(() => screen.showModal('outro'))).toMatch(/^unknown-modal: .*"outro"/);
  });

  it('take run-time text, wait for each other with no gap in the input mode, and always report an end', () => {
    const { screen } = setup();
    const closed = record(screen, 'modalClosed');
    const modes = record(screen, 'inputChanged');
    screen.showModal({ text: 'You died', confirmText: 'Again' });
    screen.showModal({ pages: [{ text: 'No buttons' }] });
    const third = idOf(screen.showModal({ text: 'Withdrawn' }));
    screen.showModal({ text: 'Interrupted' });
    screen.remove(third);
    walk(screen, 'confirm confirm');
    expect(texts(screen)).toEqual(['Interrupted']);
    screen.reset();
    expect(closed.map(({ outcome }) => outcome)).toEqual(['dismissed', 'confirmed', 'confirmed', 'dismissed']);
    expect(modes.map(({ input }) => input.mode)).toEqual(['ui-only', 'game-only']);
  });
});
