import { DIALOGUE_ID, dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { createUIDirector } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { click, dialogueOf, errorLog, idsOn, WIRINGS } from './support/adapters';

const TALK = `Keeper: You came. #line:came
Keeper: [b]Well?[/b] #line:well
-> Stay.
    Keeper: Good.
-> Leave.`;

describe.each(WIRINGS)('dialogueUI, %s', (_, wire) => {
  function talk(body, options, { ports, audience, surfaces } = {}) {
    const { errors, onError } = errorLog();
    const ui = createUIDirector({ onError, surfaces: { health: { layer: 'hud' }, ...surfaces } });
    const dialogue = dialogueOf(body, { onError, ...ports }, { who: { returns: 'string' } });
    const game = wire({ ui, dialogue }, [dialogueUI(options)], onError);
    const [screen, other] = ['p1', 'p2'].map((player) => game.addPlayer(player).screen);
    screen.show({ id: 'health', type: 'health' });
    const free = screen.input;
    const start = () => dialogue.start({ node: 'Start', player: 'p1', audience });
    return {
      ...{ ui, dialogue, game, screen, other, errors, start, ...start() },
      view: (on = screen) => on.get(DIALOGUE_ID)?.view,
      confirm: (times = 1) => Array.from({ length: times }, () => screen.navigate('confirm')),
      expectFree: () =>
        expect([screen.input, screen.isShown('health'), idsOn(screen)]).toEqual([free, true, ['health']]),
    };
  }

  it('plays a conversation by Confirm alone, for its player only', () => {
    const { screen, other, view, confirm, expectFree } = talk(TALK);
    expect(view()).toMatchObject({ text: 'You came.', data: { speaker: 'Keeper', history: [] } });
    expect(screen.input).toEqual({ mode: 'ui-only', cursor: 'show', gameplaySuppressed: true });
    expect([screen.isShown('health'), idsOn(other)]).toEqual([false, []]);
    confirm();
    const { lineId } = view().data;
    confirm();
    expect(view()).toMatchObject({
      text: 'Well?',
      entries: [
        { label: 'Stay.', predict: 'hide-choices' },
        { label: 'Leave.', predict: 'hide-choices' },
      ],
      data: { lineId, markup: [{ name: 'b', position: 0, length: 5 }], history: [{ text: 'You came.' }] },
    });
    confirm();
    expect(view().data.history.slice(1)).toEqual([
      { speaker: 'Keeper', text: 'Well?' },
      { text: 'Stay.', chosen: true },
    ]);
    confirm();
    expectFree();
  });

  it('keeps as much history as it is told to, of this conversation alone', () => {
    const { view, confirm, start } = talk('A\nB\nC', { history: 1 });
    confirm(2);
    expect(view().data.history).toEqual([{ text: 'B' }]);
    confirm();
    start();
    expect(view().data.history).toEqual([]);
  });

  it('lists an unavailable choice only with a check or #locked, and leaks nothing', () => {
    const checks = { preview: () => ({ chance: 0.25, available: false }), resolve: () => ({ success: true }) };
    const { screen, view, dialogue } = talk(
      `<<declare $secret = false>>
-> Name the murderer. <<if $secret>>
-> Open the safe. <<if $secret>> #locked #spoiler
-> Force it. #check:door
-> Wait.`,
      undefined,
      { ports: { checks } },
    );
    expect(view().entries).toMatchObject([
      { label: 'Open the safe.', enabled: false, data: { locked: true } },
      { label: 'Force it.', enabled: false, data: { chance: 0.25 } },
      { label: 'Wait.', enabled: true },
    ]);
    expect(JSON.stringify(screen.getSnapshot())).not.toMatch(/murderer|secret|spoiler/);
    dialogue.setVariable('$secret', true);
    dialogue.refresh();
    expect(view().entries[0].label).toBe('Name the murderer.');
  });

  it('drops a choice whose condition turned false unannounced', () => {
    let open = true;
    const { view, confirm } = talk('-> Enter. <<if is_open()>>\n    Inside.\n-> Wait.', undefined, {
      ports: { functions: { is_open: () => open } },
    });
    open = false;
    confirm();
    expect(view().entries).toMatchObject([{ label: 'Wait.' }]);
  });

  it.each(['[b]', '{0}', 'a: b', '<img onerror=alert(1)>', 'constructor'])('keeps the name %s as text', (name) => {
    const { view, confirm } = talk(
      '{who()} waves.\n-> Greet {who()}',
      { portraits: {} },
      { ports: { functions: { who: () => name } } },
    );
    expect(view().text).toBe(`${name} waves.`);
    expect(view().data).toEqual({ history: [], lineId: expect.any(Number), version: expect.any(Number) });
    confirm();
    expect(view().entries[0].label).toBe(`Greet ${name}`);
  });

  it('picks portraits by speaker or by line', () => {
    expect(talk(TALK, { portraits: { Keeper: '🧔' } }).view().data.portrait).toBe('🧔');
    expect(talk('constructor: Hm.', { portraits: {} }).view().data.portrait).toBeUndefined();
    expect(talk('A: Hm. #angry', { portraits: ({ tags }) => `${tags[0]}.png` }).view().data.portrait).toBe('angry.png');
  });

  it('takes one step for a double click, also where a loop shows the same choices', () => {
    const { screen, dialogue, view } = talk('<<declare $n = 0>>\n-> Again.\n    <<set $n += 1>>\n    <<jump Start>>');
    const [{ id: entryId, actionId }] = view().entries;
    const press = () => ({
      presentationId: DIALOGUE_ID,
      revision: screen.get(DIALOGUE_ID).revision,
      entryId,
      actionId,
    });
    for (const count of [1, 2]) {
      const seen = press();
      screen.submitAction(seen);
      expect(screen.submitAction(seen)).toMatchObject({ reason: 'stale-revision' });
      expect(dialogue.getVariable('$n')).toBe(count);
    }
    screen.batch(() => [press(), press()].map(screen.submitAction));
    expect(dialogue.getVariable('$n')).toBe(3);
  });

  it('leaves Cancel to the game, unless it is to leave', () => {
    const staying = talk(TALK);
    expect([staying.screen.navigate('cancel'), staying.view().text]).toEqual([false, 'You came.']);
    const leaving = talk(TALK, { cancelLeaves: true });
    leaving.screen.navigate('cancel');
    leaving.expectFree();
    expect(leaving.dialogue.getConversations()).toEqual([]);
  });

  it('keeps the HUD hidden and gameplay suppressed through a wait', () => {
    const { screen, game, view, confirm } = talk('A\n<<wait 1>>\nB');
    confirm(2);
    expect([view().entries, screen.isShown('health'), screen.input.gameplaySuppressed]).toEqual([[], false, true]);
    game.update(1);
    expect([view().text, screen.focus?.entryId]).toEqual(['B', 'advance']);
  });

  it.each([
    ['throws', () => JSON.parse('{'), 1],
    ['rejects', async () => JSON.parse('{'), 1],
    ['refuses', () => ({ ok: false, reason: 'no' }), 0],
  ])('gives the HUD and input back when a command %s', async (_, fail, reported) => {
    const { confirm, view, errors, expectFree } = talk('A\n<<fail>>\nB', undefined, { ports: { commands: { fail } } });
    confirm();
    await expect.poll(() => view()).toBeUndefined();
    expectFree();
    expect(errors.splice(0)).toHaveLength(reported);
  });

  it('gives them back when the Director is disposed', () => {
    const { dialogue, expectFree } = talk(TALK);
    dialogue.dispose();
    expectFree();
  });

  it('gives them back on end, on a load and on disconnecting', () => {
    const { dialogue, sessionId, start, game, expectFree } = talk(TALK);
    dialogue.end(sessionId);
    expectFree();
    const quiet = dialogue.save();
    start();
    dialogue.load(quiet);
    expectFree();
    const second = talk(TALK);
    second.game.stop();
    expect([second.view(), second.screen.input.gameplaySuppressed]).toEqual([undefined, false]);
    game.stop();
  });

  it('goes on without a portrait whose function throws', () => {
    const { view, confirm, errors, expectFree } = talk('A\nB', {
      portraits: ({ text }) => (text === 'B' ? JSON.parse('{') : 'a.png'),
    });
    confirm();
    expect(view().text).toBe('B');
    confirm();
    expectFree();
    expect(errors.splice(0).length).toBeGreaterThan(0);
  });

  it('ends the conversation on a reset, but not one that is loaded straight after', () => {
    const { screen, dialogue, view, confirm } = talk(TALK);
    confirm(2);
    const saved = dialogue.save();
    screen.reset();
    expect([view(), dialogue.getConversations()]).toEqual([undefined, []]);
    dialogue.load(saved);
    screen.batch(() => [screen.reset(), dialogue.load(saved)]);
    expect(view()).toMatchObject({ text: 'Well?', data: { history: [{ text: 'You came.' }] } });
    confirm();
    expect(view().text).toBe('Good.');
  });

  it('shows the audience a view that they cannot work, in their language, and takes nothing from them', () => {
    const locales = { de: { 'line:came': 'Keeper: Du kamst.' } };
    const { dialogue, sessionId, other, view, confirm } = talk(TALK, undefined, {
      audience: ['p2'],
      ports: { locales },
    });
    dialogue.setLocale('p2', 'de');
    expect([view().text, view(other).text, other.input.gameplaySuppressed]).toEqual(['You came.', 'Du kamst.', false]);
    confirm(2);
    expect(click(other, DIALOGUE_ID, view(other).entries[0].id)).toMatchObject({ reason: 'view-disabled' });
    dialogue.setAudience(sessionId, []);
    expect(view(other)).toBeUndefined();
  });

  it('shows a conversation to a player who joins after it began', () => {
    const { dialogue, game, view } = talk(TALK);
    dialogue.start({ node: 'Start', player: 'p3' });
    expect(view(game.addPlayer('p3').screen).text).toBe('You came.');
  });

  it('opens nothing for a headless node', () => {
    const { screen, dialogue } = talk('A\n===\ntitle: Lever\nmode: headless\n---\n<<wait 1>>');
    screen.navigate('confirm');
    dialogue.start({ node: 'Lever', player: 'p1' });
    expect([idsOn(screen), screen.input.gameplaySuppressed]).toEqual([['health'], false]);
  });

  it('starts each voice once, and stops it on skip and on end', () => {
    const cues = [];
    const { screen, dialogue, sessionId, confirm, start } = talk(TALK, { onVoice: (cue) => cues.push(cue) });
    const { revision } = screen.get(DIALOGUE_ID);
    expect(cues).toStrictEqual([
      { type: 'play', player: 'p1', lineId: 'line:came', speaker: 'Keeper', presentationId: DIALOGUE_ID, revision },
    ]);
    dialogue.setAudience(sessionId, ['nobody']);
    confirm(2);
    dialogue.end(sessionId);
    dialogue.end(start().sessionId);
    expect(cues.map(({ type, lineId }) => `${type} ${lineId.slice(5)}`).join()).toBe(
      'play came,stop came,play well,stop well,play came,stop came',
    );
  });

  it('auto-advances one line an update, never under a modal and never past choices', () => {
    const { screen, game, view } = talk(TALK, { autoAdvance: () => 2 });
    game.update(1.5);
    screen.showModal({ text: 'Paused', confirmText: 'Go on' });
    game.update(60);
    screen.navigate('confirm');
    expect(view().text).toBe('You came.');
    game.update(60);
    expect([view().text, view().entries.length]).toEqual(['Well?', 1]);
    for (const dt of [2, 60]) game.update(dt);
    expect(view().entries).toHaveLength(2);
  });

  it('follows #auto tags, and otherwise waits', () => {
    const { game, view } = talk('A #auto:0.5\nA longer line, which takes its time. #auto\nC');
    const textAfter = (dt) => [game.update(dt), view().text[0] + view().text.length][1];
    expect([0.4, 0.1, 3, 0.6, 600].map(textAfter)).toEqual(['A1', 'A36', 'A36', 'C1', 'C1']);
  });

  it("yields to the game's own surface", () => {
    const { screen, dialogue } = talk(TALK, undefined, {
      surfaces: { dialogue: { layer: 'panel', cancelCloses: true } },
    });
    expect(screen.isShown('health')).toBe(true);
    screen.navigate('cancel');
    expect([idsOn(screen), dialogue.getConversations()]).toEqual([['health'], []]);
  });
});
