import { describe, expect, test } from 'vitest';
import { storyIn } from './command';
import { node } from './folder';

const door = node(
  'Start',
  '<<declare $gold = 0>>',
  'Keeper: You have {$gold}. #line:a',
  '-> Unlock it <<if has_item("key")>>',
  '  <<open door>>',
  '  <<wait 100>>',
  '  It opens.',
  '-> Force it #check:door',
  '  <<if check_passed("door")>>',
  '    It gives.',
  '  <<else>>',
  '    It holds.',
  '  <<endif>>',
);

describe('play', () => {
  test.each([
    [99_999, true],
    [100_000, false],
  ])('from a pipe, reaches the choice after %i lines: %s', (lines, reached) => {
    const loop = node(
      'Start',
      '<<set $n += 1>>',
      'A',
      `<<if $n < ${lines}>>`,
      '<<jump Start>>',
      '<<endif>>',
      '-> Stop',
    );
    expect(storyIn({ 'a.yarn': loop }).pipe('1\n', 'play').stdout.includes('> Stop')).toBe(reached);
  });

  test('takes its choices from a pipe, and answers and variables from options', () => {
    const { pipe } = storyIn({ 'a.yarn': door, 'de.csv': 'id,text\nline:a,Wärter: Du hast {0}.' });
    expect(pipe('\r\n1\r\n', 'play', '--set', 'gold=5', '--answer', 'has_item(key)=true', '-l', 'de')).toEqual({
      status: 0,
      stderr: '',
      stdout: `Wärter: Du hast 5.
  1. Unlock it
  2. Force it [check: door]
> Unlock it
<<open door>>
<<wait 100>>
It opens.
(The end.)
`,
    });
    expect(pipe('2', 'play', '--answer', 'check:door=false').stdout).toContain('It holds.');
    expect(pipe('', 'play')).toMatchObject({ status: 0, stdout: expect.stringContaining('Stopped before the end') });
    expect(pipe('1', 'play')).toMatchObject({ status: 2, stderr: expect.stringContaining('an available choice') });
  });

  test('waits for a host command, keeps control characters from the terminal, and fails with the story', () => {
    const { run } = storyIn({
      'a.yarn': node('Start', '<<slow>>', 'Hi \u001b[2J', '<<pay>>', 'Never'),
      'host.mjs': `export const commands = {
        slow: () => new Promise((done) => setTimeout(done, 20)),
        pay: () => ({ ok: false, reason: 'poor' }),
      };`,
    });
    expect(run('play', '--host', 'host.mjs')).toEqual({
      status: 1,
      stdout: '<<slow>>\nHi \ufffd[2J\n<<pay>>\n',
      stderr: expect.stringContaining('a.yarn:5: <<pay>> was refused: poor.'),
    });
  });
});

describe('test', () => {
  test('runs each plan against the whole story, and names the step that fails', () => {
    const { run } = storyIn({
      'a.yarn': node('Start', '<<call assert(true)>>', '<<jump B>>'),
      'b.yarn': node('B', '{luck() + 1}'),
      'a.testplan': '\ufeffline: `3`\r\nstop\r\n',
      'wrong.testplan': '# A comment\nline: `4`',
    });
    expect(run('test', '--answer', 'luck=2')).toMatchObject({
      status: 1,
      stdout:
        'pass a.testplan\nFAIL wrong.testplan:2: Expected the line `4`, but got the line `3`.\n1 of 2 plans passed.\n',
    });
    expect(run('test', 'a.testplan', '--answer', 'luck=2').status).toBe(0);
    expect(run('test', 'a.testplan').stdout).toContain('Only the game knows luck()');
  });

  test('pairs plans with scripts that are stories of their own, and does not pass with no plan', () => {
    const { run } = storyIn({
      'a.yarn': node('Start', 'A'),
      'a.testplan': 'line: `A`',
      'b.yarn': node('Start', 'B'),
      'b.testplan': 'line: `B`',
      'c.yarn': node('Start', 'C'),
    });
    expect(run('test').stdout).toContain('2 of 2 plans passed.');
    expect(run('test', 'b.yarn').stdout).toContain('1 of 1 plan passed.');
    expect(run('test', 'c.yarn').status).toBe(2);
  });
});

describe('explore', () => {
  const texts = ({ unreached }: { unreached: { text: string }[] }) => unreached.map(({ text }) => text);

  test('tries both outcomes of checks, and the values that functions and the game’s variables are tested for', () => {
    const { run } = storyIn({
      'a.yarn':
        door +
        node(
          'Shop\ntags: entry',
          '<<declare $name = "">> // game',
          '<<set $gold = item_count("coin")>>',
          'Exactly. <<if $gold == 37>>',
          'Done. <<if quest("lamp") == "done">>',
          'Ada! <<if $name == "Ada">>',
          'You again. <<if visited_count("Shop") == 3>>',
        ),
    });
    expect(run('explore', '--strict', '--runs', '200', '--steps', '40')).toEqual({
      status: 0,
      stderr: '',
      stdout: '200 runs from 2 nodes reached all 10 lines, with no failures.\n',
    });
  });

  test('reports unreached lines, and a failure with the shortest way to it, the same each time', () => {
    const { run, json } = storyIn({
      'a.yarn':
        node(
          'Start',
          '<<declare $lit = false>>',
          'Bright. <<if $lit>>',
          '-> Wait',
          '  <<jump Start>>',
          '-> Share',
          '  {1 / crew()}',
        ) + node('Orphan', 'Alone.'),
    });
    const found = json('explore', '--runs', '100');
    expect(texts(found)).toEqual(['Bright.', 'Alone.']);
    expect(found.failures).toMatchObject([{ line: 8, reason: 'invalid-value' }]);
    const { status, stdout, stderr } = run('explore', '--runs', '100');
    expect(stdout).toContain('  start  Start\n  choose Share\n  given  crew() is 0\n');
    expect([status, stderr]).toEqual([1, expect.stringContaining('No script sets $lit.')]);
    expect(json('explore', '--runs', '100')).toEqual(found);
  });

  test('gets behind thirty right answers in a row, and to the end of a story longer than a run', () => {
    const gates = Array.from({ length: 30 }, (_, i) =>
      node(i ? `G${i}` : 'Start', '-> No', '  <<stop>>', '-> Never', '  <<stop>>', '-> Yes', `<<jump G${i + 1}>>`),
    );
    const { json } = storyIn({
      'a.yarn': gates.join('') + node('G30', ...Array.from({ length: 200 }, (_, i) => `Line ${i}`)),
    });
    expect(texts(json('explore', '--steps', '50', '--runs', '1000'))).toEqual([]);
  });

  test('plays the nodes of a game that starts each itself, in any order and on one state', () => {
    const { json } = storyIn({
      'a.yarn': node('Door', 'Open. <<if $key>>', 'Shut. <<if not $key>>') + node('Mat', '<<set $key = true>>'),
    });
    expect(texts(json('explore', '--runs', '20'))).toEqual([]);
    expect(texts(json('explore', '--runs', '20', '--start', 'Door'))).toEqual(['Open.']);
  });

  test.each([20, 21])('asked for %i runs that all end in a loop, plays 20', (runs) => {
    const { json } = storyIn({ 'a.yarn': node('Start', '<<jump Start>>') });
    expect(json('explore', '--runs', `${runs}`).runs).toBe(20);
  });

  test('reports a loop with no line once, and goes on round it', () => {
    const { json } = storyIn({
      'a.yarn':
        node('Start', '-> Spin', '  <<jump A>>', '-> Rest') +
        node('A', '<<set $n += 1>>', '<<jump B>>') +
        node('B', '<<jump A>>'),
    });
    expect(json('explore', '--runs', '300')).toMatchObject({
      runs: 300,
      failures: [{ reason: 'step-budget-exceeded', path: [{ text: 'Start' }, { text: 'Spin' }] }],
    });
  });
});
