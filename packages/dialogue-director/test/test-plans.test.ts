import { runTestPlan } from '@directors/dialogue-director/testing';
import { expect, test } from 'vitest';
import { node, programOf } from './story';

const program = programOf(
  node('Start', '<<declare $n = 0>>\nAl: {$n}\n<<wait 2>>\n<<go {$n}>>\n-> a\n-> b <<if false>>\n\n-> c <<if false>>') +
    node('Broken', 'x\n{1 / 0}'),
);
const opening = 'line: `Al: 0`\ncommand: `wait 2`\ncommand: `go 0`\n';

test('a plan that the story follows passes', () => {
  const plan = `\ufeff# note\r\n${opening}option: \`a\`\noption: \`b\` [disabled]\nselect: 1\noption: * [disabled]\nselect: 0\nstop
    ---\nsaliency: first\nset: $n = 4\nline: \`Al: 4\` #tag`;
  expect(runTestPlan(plan, { program })).toEqual({ ok: true });
});

test('accents match however they are composed', () => {
  const story = programOf(node('Start', 'Caf\u00e9'));
  expect(runTestPlan('line: `Cafe\u0301`', { program: story })).toEqual({ ok: true });
});

test.each([
  ['line: `Al: 1`', 1, 'but got the line `Al: 0`'],
  ['stop', 1, 'Expected the end'],
  ['\nlin: `a`', 2, 'no step'],
  ['node: Gone\nstop', 2, 'no node Gone'],
  ['node: Broken\nline: `x`', 2, 'not finite'],
  [`${opening}option: \`a\`\nselect: 1`, 5, '`b` [disabled]'],
  [`${opening}option: \`a\`\noption: \`b\`\nselect: 1`, 6, '`b` [disabled]'],
  [`${opening}option: \`a\`\noption: \`b\` [disabled]\nselect: 2`, 6, 'not available'],
  [`${opening}option: \`a\``, 4, 'select:'],
])('%j fails', (plan, line, message) => {
  expect(runTestPlan(plan, { program })).toMatchObject({ ok: false, line, message: expect.stringContaining(message) });
});

test('a plan may write a speaker as the script does', () => {
  expect(runTestPlan('line: `Tom:Hi`', { program: programOf('Tom:Hi') })).toEqual({ ok: true });
});
