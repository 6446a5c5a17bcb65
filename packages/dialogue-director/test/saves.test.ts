import { readFileSync } from 'node:fs';
import { createDialogueDirector } from '@directors/dialogue-director';
import { describe, expect, test, vi } from 'vitest';
import { begin, direct, node, playOn, programOf, run, TAVERN, viaJson } from './story';

/** Takes some steps in one version of a story, and loads the save into another. */
function rewrite(before: string, steps: number, after: string) {
  const old = begin(before);
  for (let i = 0; i < steps; i++) old.dialogue.advance(old.id);
  const { dialogue } = direct(after);
  const loaded = dialogue.load(viaJson(old.dialogue.save()));
  return { dialogue, loaded, rest: (picks?: number[]) => playOn(dialogue, old.id, picks) };
}

describe('after an edit', () => {
  test.each([
    ['a tagged line that was reworded', 'a\nb #line:b\nc', 1, 'x\ny\nB! #line:b\nc', ['B!', 'c']],
    ['an untagged line by its text', 'a\nb\nc', 1, 'x\ny\nb\nz', ['b', 'z']],
    ['a line that has since been tagged', 'a\nb', 1, 'x\nb #line:b', ['b']],
    ['the right one of lookalikes', 'a\n...\nb\n...\nc', 3, '...\na\n...\nb\n...\nc', ['...', 'c']],
    ['a lookalike with new lines on both sides', 'a\n...\nb\n...\nb', 3, 'a\n...\nb\nx\n...\ny', ['...', 'y']],
    ['a lookalike whose twin has its old neighbours', 'a\n...\nb\na\n...\nb', 4, 'a\n...\nb\nx\n...\nb', ['...', 'b']],
    ['a lookalike that changed places', 'a\n...\nb\nc\n...\nd', 1, 'c\n...\nd\na\n...\nb', ['...', 'b']],
    ['a line of a node that was renamed', 'a\nb\nc', 1, node('B', 'a\nb\nc') + node('C', 'b\nd'), ['b', 'c']],
    ['a line with other expressions', '{1} #line:a', 0, '{2} {3} #line:a', ['2 3']],
    ['a line that moved to another node', 'a #line:a', 0, node('B', 'a #line:a\nb'), ['a', 'b']],
    [
      'a detour',
      node('Start', '<<detour B>>\nz') + node('B', 'b'),
      0,
      node('Start', 'x\n<<detour B>>\ny') + node('B', 'a\nb'),
      ['b', 'y'],
    ],
  ])('it resumes at %s', (_, before, steps, after, rest) => expect(rewrite(before, steps, after).rest()).toEqual(rest));

  test('choices that were added or moved lead where they say', () => {
    const { rest } = rewrite(
      '-> a\n  A\n-> b\n  B',
      0,
      '-> a\n\n-> new\n  N\n-> b\n  B\n-> no <<if false>>\n-> a\n  A',
    );
    expect(rest([1])).toEqual(['new|b|(no)|a', 'B']);
  });

  test.each([
    ['is gone', '<<set $a = 2>>\nb', 0, '<<set $a = 2>>\nc'],
    ['was one of two like sets', '<<set $a = 2>>\nb\n-> y\n-> n\nc\n-> y\n-> n', 1, '<<set $a = 2>>\nc\n-> y\n-> n'],
    ['was in a node that is gone', '<<set $a = 2>>\nb\nc', 0, node('B', '<<set $a = 2>>\nb\nd')],
    ['has only a lookalike left', '<<set $a = 2>>\nb\nok\nc\nd\nok\ne', 1, '<<set $a = 2>>\nd\nok\ne'],
  ])('a conversation whose place %s is reported, and the story is kept', (_, before, steps, after) => {
    const { dialogue, loaded, rest } = rewrite(before, steps, after);
    expect(loaded).toMatchObject({ ok: true, report: { lostConversations: [{ player: 'p1', node: 'Start' }] } });
    expect([rest(), dialogue.getVariable('$a')]).toEqual([[], 2]);
  });

  test('once flags stay with their content', () => {
    const member = (text: string) => node('G', text, 'when: once');
    const old = direct(
      node('Start', '<<once>>\na\nb\n<<endonce>>\n<<detour G>>\n-> x <<once>>\n-> y <<once>>') + member('old'),
    );
    run(old.dialogue, [0]);
    const body = '<<once>>\nnew\n<<endonce>>\n<<once>>\nadded\nA!\nb\n<<endonce>>\n<<detour G>>\n<<detour G>>';
    const { dialogue } = direct(
      node('Start', `${body}\n-> w <<once>>\n-> x <<once>> #line:x\n-> y <<once>>`) + member('fresh') + member('old'),
    );
    dialogue.load(old.dialogue.save());
    expect(run(dialogue)).toEqual(['new', 'fresh', 'w|(x)|y']);
  });

  describe.each([
    ['lines', 'X <<once>>'],
    ['blocks', '<<once>>\nX\n<<endonce>>'],
    ['group items', '=> X <<once>>'],
  ])('once %s that read the same', (_, spendable) => {
    const script = (letters: string) => [...letters].join('\n').replaceAll('X', spendable).replace('!', '<<stop>>');
    test.each([
      ['a copy is added above', 'aXb', 'cXdaXb', 'cXdab'],
      ['a copy is added below', 'aXb', 'aXbcXd', 'abcXd'],
      ['a copy is added beside it', 'aXb', 'aXXb', 'aXb'],
      ['the spent one is removed', 'aXb!cXd', 'abcXd', 'abcXd'],
      ['the other is removed', 'aXb!cXd', 'aXbcd', 'abcd'],
      ['they change places', 'aXb!cXd', 'cXdaXb', 'cXdab'],
      ['lines are added all around', 'aXb!cXd', 'aeXfbcgXhd', 'aefbcgXhd'],
      ['they have the same neighbours', 'aXb!aXb', 'aeXbaXb', 'aebaXb'],
      ['a neighbour is reworded too', 'aXb!cXd', 'cXdeXb', 'cXdeb'],
    ])('keep their own flags when %s', (_, before, after, shown) => {
      const old = direct(script(before)).dialogue;
      run(old);
      const { dialogue } = direct(script(after));
      dialogue.load(viaJson(old.save()));
      expect(run(dialogue).join('')).toBe(shown);
    });
  });

  test('once options that read the same go by what they are under, and by what they lead to', () => {
    const topic = (name: string) => `-> ${name}\n  -> More <<once>>\n  -> Back\n`;
    const old = direct(`${topic('A')}${topic('B')}z\n-> Ask <<once>>\n  one\n-> Ask <<once>>\n  two`).dialogue;
    run(old, [0, 0, 0]);
    const { dialogue } = direct(`${topic('B')}${topic('A')}z\n-> Ask <<once>>\n  two\n-> Ask <<once>>\n  one`);
    dialogue.load(old.save());
    expect(run(dialogue, [0, 1])).toEqual(['B|A', 'More|Back', 'z', 'Ask|(Ask)']);
    expect(run(dialogue, [1])).toEqual(['B|A', '(More)|Back']);
  });

  test.each([
    ['is not barred by the jump of one that is gone', 'a\n<<jump B>>', 'b\n<<jump B>>', ['b']],
    ['stays spent while any line of it remains', 'a\nb\nc\nd\ne', 'A\nB\nC\nD\ne', []],
    ['stays spent by a line that its else has too', 'a\n<<else>>\na', 'a\nb\n<<else>>\na', ['a']],
  ])('a once block %s', (_, before, after, shown) => {
    const script = (body: string) => node('Start', `<<once>>\n${body}\n<<endonce>>`) + node('B', '');
    const old = direct(script(before)).dialogue;
    run(old);
    const { dialogue } = direct(script(after));
    dialogue.load(old.save());
    expect(run(dialogue)).toEqual(shown);
  });

  test('what was seen stays with its lines, through a version that lacks them', () => {
    const lines = Array.from({ length: 40 }, (_, i) => `line ${i}`);
    const without = rewrite(lines.join('\n'), 19, 'other').dialogue;
    const { dialogue } = direct(lines.toReversed().join('\n'));
    dialogue.load(viaJson(without.save()));
    const seen: boolean[] = [];
    dialogue.on('lineShown', ({ line }) => seen.push(line.seen));
    run(dialogue);
    expect(seen).toEqual(lines.map((_, i) => i >= 20));
  });

  test('a once line stays spent when it is tagged in one version and reworded in the next', () => {
    const tagged = rewrite('a <<once>>', 1, 'a <<once>> #line:a').dialogue;
    const { dialogue } = direct('A! <<once>> #line:a\nend');
    dialogue.load(tagged.save());
    expect(run(dialogue)).toEqual(['end']);
  });

  test('a tagged once line that is gone bars no lookalike', () => {
    const { dialogue } = direct('a <<once>> #line:2');
    dialogue.load(rewrite('a <<once>> #line:1\na <<once>> #line:2', 0, '').dialogue.save());
    expect(run(dialogue)).toEqual(['a']);
  });

  test('a once line stays spent through a version that lacks it', () => {
    const { dialogue } = direct('a <<once>>\nend');
    dialogue.load(rewrite('a <<once>>', 1, 'other').dialogue.save());
    expect(run(dialogue)).toEqual(['end']);
  });

  test('an enum keeps its case when the cases are reordered', () => {
    const story = (cases: string) => `<<enum E>>\n${cases}\n<<endenum>>\n<<set $e = E.B>>\nhold\n{$e == E.B}`;
    expect(rewrite(story('<<case A>><<case B>>'), 0, story('<<case B>><<case A>>')).rest()).toEqual(['hold', 'True']);
  });

  test('a variable that no longer fits is kept aside, and returns once', () => {
    const first = '<<set $a = 5>>\n<<set $b = 6>>';
    const { dialogue, loaded } = rewrite(first, 0, '<<declare $b = "text">>');
    expect(loaded).toMatchObject({ report: { keptAside: [{ name: '$a' }, { name: '$b' }] } });
    expect(dialogue.getVariable('$b')).toBe('text');
    const back = direct(first).dialogue;
    back.load(viaJson(dialogue.save()));
    expect(back.getVariable('$a')).toBe(5);
    back.setVariable('$a', 7);
    back.load(back.save());
    expect([back.getVariable('$a'), back.getVariable('$b')]).toEqual([7, 6]);
  });

  test('replaceProgram moves a running game, with its pending command', async () => {
    const walk = vi.fn(async () => {});
    const { dialogue, view } = begin(node('Start', '<<walk>>\nold') + node('B', 'gone'), { commands: { walk } });
    const lost = dialogue.start({ node: 'B', player: 'p2' }).sessionId;
    const ended = vi.fn();
    dialogue.on('ended', ended);
    expect(dialogue.replaceProgram(programOf('x\n<<walk>>\nnew'))).toMatchObject({
      report: { lostConversations: [{ sessionId: lost }] },
    });
    expect(ended).toHaveBeenCalledExactlyOnceWith({ sessionId: lost, player: 'p2', reason: 'lost' });
    await new Promise((resolve) => setImmediate(resolve));
    expect([view().line?.text, walk.mock.calls.length]).toEqual(['new', 1]);
  });
});

test.each([
  ['repeat', 2, 'waiting'],
  ['skip', 1, 'line'],
] as const)('a pending command with onLoad %s', (onLoad, calls, state) => {
  const walk = vi.fn((_context, _to) => new Promise(() => {}));
  const { dialogue, view } = begin('<<walk {dice(1000)}>>\nthere', { commands: { walk: { run: walk, onLoad } } });
  dialogue.load(viaJson(dialogue.save()));
  expect([walk.mock.calls.length, view().state]).toEqual([calls, state]);
  expect(walk.mock.lastCall![1]).toBe(walk.mock.calls[0]![1]);
});

test('preparing changes nothing, committing is silent, and versions and ids never rewind', () => {
  const { dialogue, id, view } = begin('a\nb');
  const saved = dialogue.save();
  dialogue.advance(id);
  const later = dialogue.start({ node: 'Start', player: 'p2' }).sessionId;
  const { version } = view();
  const names: string[] = [];
  dialogue.observe((name) => names.push(name));
  const prepared = dialogue.prepareLoad(saved);
  if (!prepared.ok) throw new Error(prepared.message);
  expect(view().line?.text).toBe('b');
  prepared.commit();
  expect([view().line?.text, names]).toEqual(['a', []]);
  prepared.announce();
  expect(names).toEqual(['ended', 'loaded', 'viewChanged']);
  expect(view().version).toBeGreaterThan(version);
  expect([id, later]).not.toContain(dialogue.start({ node: 'Start', player: 'p3' }).sessionId);
});

test('a save of version 1 opens', () => {
  const { dialogue } = direct(TAVERN, {
    commands: { pour: () => {} },
    checks: { preview: () => ({ chance: 1 }), resolve: () => ({ success: true }) },
  });
  const saved = JSON.parse(readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8'));
  expect(dialogue.load(saved)).toEqual({ ok: true, report: { lostConversations: [], keptAside: [] } });
  expect(dialogue.getConversations('p2')).toMatchObject([
    { sessionId: 's1', node: 'Table', callers: ['Start'], participants: { Host: 'npc' } },
  ]);
  expect([dialogue.getVariable('$gold'), dialogue.getVariable('$mood')]).toEqual([6, 1]);
  const rest = playOn(dialogue, 's1');
  expect(rest[0]).toBe('Dealer> Visit 0.');
  dialogue.end('s1');
  const again = run(dialogue);
  expect(again[0]).toBe('Host> You again, with 6 coins.');
  expect(again.at(-1)).toContain('(Complain)');
});

test('a version 1 program runs as it was stored', () => {
  const program = JSON.parse(readFileSync(new URL('./fixtures/program-v1.json', import.meta.url), 'utf8'));
  const poured: unknown[] = [];
  const dialogue = createDialogueDirector({
    program,
    random: () => 0.5,
    saliency: 'first',
    commands: { pour: (_, ...args) => poured.push(args) },
    checks: { preview: () => ({ chance: 1 }), resolve: () => ({ success: true }) },
  });
  const choices = 'Gamble for 4|Complain|Wrestle|Listen';
  expect(run(dialogue, [0])).toEqual([
    ...['Host> Welcome, stranger.', 'Host> Rain today.', choices],
    ...['Dealer> Visit 0.', 'A ship is lost.', '...', '...'],
    ...['Host> You again, with 4 coins.', 'Host> Rain today.', choices],
  ]);
  expect(poured).toEqual([
    ['ale', 1],
    ['small beer', 4],
  ]);
});
