import { LIMITS } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { expect, test } from 'vitest';
import { begin, coded, compile, direct, errorsIn, node, play } from './story';

const chain = (n: number) => Array.from({ length: n }, (_, i) => `<<declare $v${i} = $v${i + 1} + 1>>`).join('\n');

test.each([
  ['a line', LIMITS.lineLength, (n: number) => 'a'.repeat(n), 'syntax/line-too-long'],
  [
    'blocks',
    LIMITS.nesting,
    (n: number) => `${'<<if true>>\n'.repeat(n)}a\n${'<<endif>>\n'.repeat(n)}`,
    'syntax/too-deep',
  ],
  ['brackets', LIMITS.nesting, (n: number) => `{${'('.repeat(n)}1${')'.repeat(n)}}`, 'syntax/too-deep'],
  ['operators', LIMITS.nesting, (n: number) => `{1${'+1'.repeat(n)}}`, 'syntax/too-deep'],
  ['smart variables', LIMITS.nesting, (n: number) => `${chain(n)}\n{$v0}`, 'reference/too-deep'],
])('%s at the limit and past it', (_, limit, source, code) => {
  expect(play(source(limit))).toHaveLength(1);
  expect(errorsIn(source(limit + 1))).toEqual([code]);
});

test('the size of the source', () => {
  const source = `//${'a'.repeat(9997)}\n`.repeat(LIMITS.sourceLength / 10_000);
  expect(compileYarn([{ name: 'a', source }]).diagnostics).toEqual([]);
  const files = [
    { name: 'a', source },
    { name: 'b', source: ' ' },
  ];
  expect(compileYarn(files).diagnostics).toEqual([coded('syntax/source-too-long')]);
});

test('the number of diagnostics', () => {
  const last = (n: number) => compile('<<\n'.repeat(n)).diagnostics.slice(LIMITS.diagnostics - 1);
  expect(last(LIMITS.diagnostics).map(({ message }) => message.includes('left out'))).toEqual([false]);
  expect(last(LIMITS.diagnostics + 9).map(({ message }) => message.includes('left out'))).toEqual([false, true]);
});

test('the depth of detours', () => {
  const recurse = (n: number) => begin(`<<set $n += 1>>\n<<if $n <= ${n}>>\n<<detour Start>>\n<<endif>>`).failures;
  expect(recurse(LIMITS.detourDepth)).toEqual([]);
  expect(recurse(LIMITS.detourDepth + 1)).toMatchObject([{ reason: 'detour-depth-exceeded' }]);
});

test('steps without output', () => {
  const loop = (rounds: number) => begin(`<<set $n += 1>>\n<<if $n < ${rounds}>>\n<<jump Start>>\n<<endif>>`).failures;
  const rounds = Math.floor(LIMITS.stepsWithoutOutput / 3);
  expect(loop(rounds)).toEqual([]);
  expect(loop(rounds + 1)).toMatchObject([{ reason: 'step-budget-exceeded' }]);
});

test('a loop with no line names its own nodes', () => {
  const { failures } = begin(
    node('Start', '<<jump Ping>>') + node('Ping', '<<jump Pong>>') + node('Pong', '<<jump Ping>>'),
  );
  expect(failures[0]!.message).toMatch(/in (Ping, Pong|Pong, Ping)\.$/);
});

test('the length of a string', () => {
  const { dialogue } = direct('<<declare $s = "">>');
  dialogue.setVariable('$s', 'a'.repeat(LIMITS.stringLength));
  expect(dialogue.load(dialogue.save()).ok).toBe(true);
  expect(() => dialogue.setVariable('$s', 'a'.repeat(LIMITS.stringLength + 1))).toThrow(coded('invalid-value'));
});
