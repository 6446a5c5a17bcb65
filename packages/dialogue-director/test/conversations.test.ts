import { createDialogueDirector, type DialogueContext } from '@directors/dialogue-director';
import { describe, expect, test, vi } from 'vitest';
import { begin, coded, compile, direct, node, playOn, run } from './story';

const refusal = (reason: string) => ({ ok: false, reason });
const settled = () => new Promise((resolve) => setImmediate(resolve));

describe('steps', () => {
  test('each wrong step is refused, and changes nothing', () => {
    const { dialogue, id, view } = begin('a\n-> b <<if false>>\n-> c');
    const { version } = view();
    expect(dialogue.selectChoice(id, 'x')).toEqual(refusal('wrong-state'));
    dialogue.advance(id, { version });
    const [before, snapshot] = [dialogue.save(), dialogue.getSnapshot()];
    const [b, c] = view().choices;
    expect(view().line?.text).toBe('a');
    expect(dialogue.advance(id)).toEqual(refusal('wrong-state'));
    expect(dialogue.selectChoice(id, c!.id, { version })).toEqual(refusal('stale-version'));
    expect(dialogue.selectChoice(id, c!.id, { player: 'p2' })).toEqual(refusal('not-owner'));
    expect(dialogue.selectChoice(id, b!.id)).toEqual(refusal('choice-unavailable'));
    expect(dialogue.selectChoice(id, 'x')).toEqual(refusal('unknown-choice'));
    expect(dialogue.advance('x')).toEqual(refusal('unknown-session'));
    expect(dialogue.start({ node: 'X', player: 'p9' })).toEqual(refusal('unknown-node'));
    expect(dialogue.save()).toEqual(before);
    expect(dialogue.getSnapshot()).toBe(snapshot);
  });

  test('nothing runs ahead, and reading evaluates nothing', () => {
    const [ask, act] = [vi.fn(() => 1), vi.fn()];
    const { dialogue, id, view } = begin('{ask() + 1}\n<<act>>', { functions: { ask }, commands: { act } });
    expect(view()).toBe(view());
    dialogue.getSnapshot();
    expect([ask.mock.calls.length, act.mock.calls.length]).toEqual([1, 0]);
    dialogue.advance(id);
    expect(act).toHaveBeenCalledOnce();
  });

  test('stopping and starting at once, in a listener too, gives a clean conversation', () => {
    const { dialogue, id } = begin('a\nb');
    let again = '';
    const off = dialogue.on('ended', () => {
      off();
      again = dialogue.start({ node: 'Start', player: 'p1' }).sessionId!;
    });
    dialogue.end(id);
    expect(again).not.toBe(id);
    expect(playOn(dialogue, again)).toEqual(['a', 'b']);
  });

  test('choices follow the world on refresh and on selection, without a new roll', () => {
    const random = vi.fn(() => 0.9);
    const { dialogue, id, view } = begin(
      '<<declare $ok = true>>\n-> a <<if $ok and dice(2) == 2>>\n-> b <<if $ok>>\nafter',
      { random },
    );
    const first = view();
    dialogue.refresh();
    dialogue.setVariable('$ok', false);
    expect(view()).toBe(first);
    expect(dialogue.selectChoice(id, first.choices[0]!.id)).toEqual(refusal('choice-unavailable'));
    dialogue.refresh();
    expect(view().line?.text).toBe('after');
    expect(random).toHaveBeenCalledOnce();
  });

  test('events come in order', () => {
    const { dialogue } = direct('<<set $a = 1>>\n<<go>>\nhi\n-> a', { commands: { go: () => {} } });
    const names: string[] = [];
    dialogue.observe((name) => name !== 'viewChanged' && names.push(name));
    run(dialogue, [0]);
    expect(names.join(' ')).toBe(
      'started nodeEntered variableChanged commandStarted lineShown choicesShown choiceSelected nodeExited ended',
    );
  });

  test('a wait ends when its time has passed', () => {
    const { dialogue, view } = begin('<<wait 1>>\ndone');
    for (let frame = 0; frame < 9; frame++) dialogue.update(0.1);
    expect(view().state).toBe('waiting');
    dialogue.update(0.1);
    expect(view().line?.text).toBe('done');
    expect(() => dialogue.update(-1)).toThrow(coded('invalid-delta-time'));
  });

  test('a headless node acts and raises no view', () => {
    const { dialogue } = direct(node('Start', '<<set $a = 1>>\n<<wait 1>>\n<<set $a = 2>>', 'mode: headless'));
    const viewChanged = vi.fn();
    dialogue.on('viewChanged', viewChanged);
    expect(dialogue.getView(dialogue.start({ node: 'Start', player: 'p1' }).sessionId!)).toBeUndefined();
    dialogue.update(1);
    expect(dialogue.getVariable('$a')).toBe(2);
    expect(viewChanged).not.toHaveBeenCalled();
  });
});

describe('commands', () => {
  test('get typed arguments and a context, or the whole text as a fallback', () => {
    const [give, fallbackCommand] = [vi.fn(), vi.fn()];
    const { id } = begin('<<give coin -5 true "a \\"b\\"" "7" 007 x{1} {1 + 1} "{3}">>\n<<pan  a {2}>>', {
      commands: { give },
      fallbackCommand,
    });
    const context = expect.objectContaining({ player: 'p1', sessionId: id, participants: {} });
    expect(give).toHaveBeenCalledWith(context, 'coin', -5, true, 'a "b"', '7', '007', 'x1', 2, '3');
    expect(fallbackCommand).toHaveBeenCalledWith(context, 'pan  a 2');
  });

  test.each([
    ['<<toString>>', 'unknown-command'],
    ['<<refuse>>', 'command-refused'],
    ['<<refuseLater>>', 'command-refused'],
    ['<<explode>>', 'port-failed'],
    ['<<reject>>', 'port-failed'],
    ['<<call constructor()>>', 'unknown-function'],
    ['{text() + 1}', 'invalid-value'],
    ['<<set $n = 1 / 0>>', 'invalid-value'],
    ['{number("x")}', 'invalid-value'],
    ['<<wait {-1}>>', 'invalid-value'],
    ['<<jump {"No" + "de"}>>', 'unknown-node'],
    ['<<check a>>', 'missing-check-port'],
  ])('%s fails as %s before the next statement', async (statement, reason) => {
    const commands = {
      refuse: () => refusal('full'),
      refuseLater: async () => refusal('full'),
      explode: () => JSON.parse('{'),
      reject: () => Promise.reject(new Error('no')),
    };
    const { dialogue, view, failures, errors } = begin(`${statement}\n<<set $next = true>>`, {
      commands,
      functions: { text: () => 'a' },
    });
    await settled();
    expect(failures).toMatchObject([{ reason, node: 'Start', file: 'story.yarn', line: 3 }]);
    expect([view(), dialogue.getVariable('$next')]).toEqual([undefined, false]);
    expect(errors).toHaveLength(reason === 'command-refused' ? 0 : 1);
  });

  test.each([null, 'walk', { run: () => {}, onLoad: 'again' }])('%j is no command', (walk) => {
    expect(() => direct('hi', { commands: { walk: walk as never } })).toThrow(coded('invalid-argument'));
  });

  test('a promise is awaited, and blocks saving', async () => {
    const { dialogue, view } = begin('<<walk>>\nthere', { commands: { walk: async () => {} } });
    expect([view().state, dialogue.canSave()]).toEqual(['waiting', false]);
    expect(() => dialogue.save()).toThrow(coded('busy'));
    await settled();
    expect([view().line?.text, dialogue.canSave()]).toEqual(['there', true]);
  });

  test.each(['end', 'load', 'dispose'] as const)(
    '%s aborts a pending one, and its settlement is ignored',
    async (how) => {
      let context!: DialogueContext;
      const { dialogue } = direct('<<walk>>\n<<set $late = true>>', {
        commands: {
          walk: async (given) => {
            context = given;
          },
        },
      });
      const empty = dialogue.save();
      const id = dialogue.start({ node: 'Start', player: 'p1' }).sessionId!;
      expect(context.signal.aborted).toBe(false);
      ({ end: () => dialogue.end(id), load: () => dialogue.load(empty), dispose: dialogue.dispose })[how]();
      await settled();
      expect([context.signal.aborted, dialogue.getVariable('$late')]).toEqual([true, false]);
    },
  );

  test('coming back in is busy, but a command may end its own conversation', () => {
    const answers: unknown[] = [];
    const { dialogue } = direct('<<back>>\n<<set $late = true>>');
    const empty = dialogue.save();
    const back = ({ sessionId }: DialogueContext) => {
      answers.push(dialogue.advance(sessionId), dialogue.load(empty), dialogue.canSave(), dialogue.end(sessionId));
    };
    dialogue.extend({ commands: { back } });
    run(dialogue);
    expect(answers).toMatchObject([refusal('busy'), refusal('busy'), false, { ok: true }]);
    expect(dialogue.getVariable('$late')).toBe(false);
  });

  test('the latest extension answers, and each can be undone in any order', () => {
    const { dialogue } = direct('{n() + 0}', { functions: { n: () => 1 } });
    const [second, third] = [2, 3].map((n) => dialogue.extend({ functions: { n: () => n } }));
    second!();
    expect(run(dialogue)).toEqual(['3']);
    third!();
    expect(run(dialogue)).toEqual(['1']);
  });
});

test('a check shows its chance, rolls once on selection, and belongs to the player', () => {
  const tried = new Set<string>();
  const checks = {
    preview: ({ player }: DialogueContext, id: string) => ({ chance: 0.25, available: !tried.has(player + id) }),
    resolve: vi.fn(({ player }: DialogueContext, id: string) => ({ success: tried.add(player + id).size < 3 })),
  };
  const source = '<<check stain>>\n-> Force #check:door\n-> Go\n{check_passed("stain")} {check_passed("door")}';
  const { dialogue, id, view } = begin(source, { checks });
  expect(view().choices[0]!.check).toEqual({ id: 'door', chance: 0.25 });
  expect(playOn(dialogue, id, [0])).toEqual(['Force|Go', 'True True']);
  expect(run(dialogue, [1])).toEqual(['(Force)|Go', 'True True']);
  expect(checks.resolve).toHaveBeenCalledTimes(2);
  expect(run(dialogue, [1], 'p2')).toEqual(['Force|Go', 'False False']);
});

describe('players', () => {
  const source = '<<set $a += 1>>\n<<set $b += 1>>\nhi <<once>>\n{$a} {$b} {visited("Start")}';
  test.each([
    [undefined, ['2 2 True']],
    [['$a'], ['1 2 True']],
    [['Start'], ['hi', '2 2 False']],
    ['all', ['hi', '1 1 False']],
  ] as const)('with perPlayer %j the second reads %j', (perPlayer, transcript) => {
    const { dialogue } = direct(source, { perPlayer });
    run(dialogue);
    expect(run(dialogue, [], '__proto__')).toEqual(transcript);
  });

  test('variables are guarded', () => {
    const { dialogue } = direct('<<declare $a = 1>>\n<<declare $own = 1>>\n<<declare $big = $own > 1>>', {
      perPlayer: ['$own'],
    });
    for (const value of ['1', NaN, Infinity, null])
      expect(() => dialogue.setVariable('$a', value as never)).toThrow(coded('invalid-value'));
    expect(() => dialogue.setVariable('$big', true)).toThrow(coded('invalid-value'));
    expect(() => dialogue.setVariable('a', 1)).toThrow(coded('unknown-variable'));
    expect(() => dialogue.getVariable('$own')).toThrow(coded('invalid-argument'));
    dialogue.setVariable('$own', 5, { player: 'p1' });
    expect(['p1', 'p2'].map((player) => dialogue.getVariable('$big', { player }))).toEqual([true, false]);
    expect(() => direct('hi', { perPlayer: ['own'] })).toThrow(coded('invalid-argument'));
  });

  test('a participant is in one conversation at a time, unless shared', () => {
    const { dialogue } = direct('hi', { sharedParticipants: ['radio'] });
    const talk = (player: string, Who: string) => dialogue.start({ node: 'Start', player, participants: { Who } });
    talk('p1', 'npc');
    expect(talk('p2', 'npc')).toEqual({ ...refusal('participant-busy'), participant: 'npc' });
    expect([talk('p1', 'radio').ok, talk('p2', 'radio').ok]).toEqual([true, true]);
    dialogue.removePlayer('p1', { forget: true });
    expect(dialogue.getSnapshot().players.map(({ player }) => player)).toEqual(['p2']);
    expect(talk('p2', 'npc').ok).toBe(true);
  });

  test('each reads their own language, switchable mid-line, with the base text to fall back on', () => {
    const pl = { 'line:a': 'Kot: {0} [plural value={0} few="jabłka" other="jabłek"/]', 'line:b': 'Zły {3}' };
    const { dialogue } = direct('Cat: {1 + 1} apples #line:a\nBad #line:b\nNone', { locales: { pl } });
    const id = dialogue.start({ node: 'Start', player: 'p1', audience: ['p2'] }).sessionId!;
    const owners = dialogue.getView(id);
    dialogue.setLocale('p2', 'pl-PL');
    expect(dialogue.getView(id)).toBe(owners);
    expect(dialogue.getView(id, { player: 'p2' })?.line).toMatchObject({ speaker: 'Kot', text: '2 jabłka' });
    expect(dialogue.getView(id)?.line?.text).toBe('2 apples');
    dialogue.setLocale('p1', 'pl');
    expect(playOn(dialogue, id)).toEqual(['Kot> 2 jabłka', 'Bad', 'None']);
    expect(dialogue.getHistory('p2')).toHaveLength(3);
    expect(() => dialogue.setLocale('p1', 'pl_PL')).toThrow(coded('invalid-argument'));
  });

  test('history is bounded, and seen and chosen are remembered', () => {
    const { dialogue, id, view } = begin('hi\n-> a\n-> b\n<<jump Start>>', { historyLimit: 3 });
    playOn(dialogue, id, [1, 1, 1, 1]);
    expect(dialogue.getHistory('p1').map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      'line hi',
      'choice b',
      'line hi',
    ]);
    expect([view().line?.seen, ...view().choices.map(({ chosen }) => chosen)]).toEqual([true, false, true]);
  });
});

test('the snapshot says where a conversation is, and why a choice is unavailable', () => {
  const { dialogue } = begin('<<declare $gold = 1>>\n-> Buy <<if $gold >= 5>> #line:buy\n-> Go');
  expect(dialogue.getSnapshot()).toMatchObject({
    variables: [{ name: '$gold', value: 1 }],
    conversations: [
      { file: 'story.yarn', line: 4, unavailable: [{ id: 'line:buy', reason: 'condition', condition: '$gold >= 5' }] },
    ],
  });
  expect(dialogue.getNode('Start')).toMatchObject({ line: 1, headers: [{ name: 'title', value: 'Start' }] });
});

test('references list what the scripts name', () => {
  const { program } = compile(
    '<<give coin {1}>>\n-> a <<if has("key") and visited("Start")>> #check:door\n<<wait 1>>\n<<jump Gone>>',
  );
  const references = createDialogueDirector({ program, commands: { give: () => {} } }).getReferences();
  expect(references.map(({ kind, name, args, defined, line }) => [kind, name, args, defined, line])).toEqual([
    ['command', 'give', ['coin', null], true, 3],
    ['check', 'door', [], false, 4],
    ['function', 'has', ['key'], false, 4],
    ['node', 'Start', [], true, 4],
    ['node', 'Gone', [], false, 6],
  ]);
});

test('after dispose, reads and teardown are harmless and changes throw', () => {
  const { dialogue, id } = begin('hi');
  dialogue.dispose();
  dialogue.dispose();
  expect([dialogue.getView(id), dialogue.end(id).ok, dialogue.getSnapshot().conversations]).toEqual([
    undefined,
    false,
    [],
  ]);
  expect(() => dialogue.start({ node: 'Start', player: 'p1' })).toThrow(coded('disposed'));
});

test('a command does not run if a function in its arguments ended the conversation', () => {
  const give = vi.fn();
  const { dialogue } = direct('<<give {leave() + 1}>>', { commands: { give } });
  dialogue.extend({ functions: { leave: ({ sessionId }) => Number(dialogue.end(sessionId).ok) } });
  dialogue.start({ node: 'Start', player: 'p1' });
  expect(give).not.toHaveBeenCalled();
});

test('a choice whose condition came true since it was shown is selected as available', () => {
  const { dialogue, id, view } = begin('-> a <<if $open>>\n-> b');
  const selected = vi.fn();
  dialogue.on('choiceSelected', ({ choice }) => selected(choice.available, choice.reason));
  dialogue.setVariable('$open', true);
  dialogue.selectChoice(id, view().choices[0]!.id);
  expect(selected).toHaveBeenCalledExactlyOnceWith(true, undefined);
});

test('a command that throws something unprintable fails its conversation', () => {
  const odd = () => {
    throw Object.create(null);
  };
  const { dialogue, failures } = begin('<<odd>>', { commands: { odd } });
  expect([failures, dialogue.getConversations()]).toMatchObject([[{ reason: 'port-failed' }], []]);
});
