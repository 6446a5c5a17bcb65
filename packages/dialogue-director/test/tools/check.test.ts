import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { createDialogueDirector, LIMITS } from '@directors/dialogue-director';
import type { Diagnostic } from '@directors/dialogue-director/yarn';
import { describe, expect, test } from 'vitest';
import { storyIn } from './command';
import { node } from './folder';

const brief = (diagnostics: Diagnostic[]) => diagnostics.map((d) => `${d.file}:${d.line}:${d.column} ${d.code}`);

describe('check', () => {
  test('shows the place, a frame and a suggestion, and fails', () => {
    const { run, json } = storyIn({
      'act 1/a.yarn': node('Start', '\t<<jump Towr>>', '<<jump Tower>>') + node('Tower', 'Up.'),
    });
    expect(run('check', 'act 1')).toEqual({
      status: 1,
      stderr: '',
      stdout: `act 1/a.yarn:3:9: error: There is no node Towr. Did you mean "Tower"? [reference/unknown-node]
2 | ---
3 |  <<jump Towr>>
  |         ^

1 error and 0 warnings.
`,
    });
    expect(json('check')).toMatchObject([{ severity: 'error', line: 3, column: 9, suggestion: 'Tower' }]);
  });

  test('warns of unreachable nodes and unread variables, and fails on those only when strict', () => {
    const { run, json } = storyIn({
      'a.yarn': [
        node('Start', '<<set $count += 1>>', '<<jump {"Day" + string($day)}>>'),
        node('Setup', '<<declare $count = 0>>', '<<declare $day = 1>>', '<<declare $ending = "">> // game'),
        node('Day1', 'Morning.'),
        node('Ping', '<<jump Pong>>'),
        node('Pong', '<<jump Ping>>'),
        node('Door\ntags: prop entry', 'Locked.'),
        node('Lever\nmode: headless', '<<set $day = 1>>'),
      ].join(''),
    });
    expect(brief(json('check'))).toEqual([
      'a.yarn:16:8 reference/unreachable-node',
      'a.yarn:20:8 reference/unreachable-node',
      'a.yarn:8:11 reference/unread-variable',
    ]);
    expect([run('check').status, run('check', '--strict').status]).toEqual([0, 1]);
  });

  test('takes a jump to wherever the game says to reach any node', () => {
    const { json } = storyIn({
      'a.yarn': node('Start', '<<declare $next = "">>', '<<jump {$next}>>') + node('A', 'Hi'),
    });
    expect(json('check')).toEqual([]);
  });

  test('gives a game that starts its own nodes, and has no definitions, one warning and its slips', () => {
    const props = Array.from({ length: 8 }, (_, i) => node(`Prop${i}`, '<<show it>>', `<<sound${i * 111} on>>`));
    const { json } = storyIn({ 'a.yarn': node('Start', '<<shwo it>>') + props.join('') });
    expect(json('check')).toMatchObject([
      { code: 'reference/unmarked-entries', message: expect.stringContaining('Prop0, Prop1') },
      { code: 'reference/unknown-command', suggestion: 'show' },
    ]);
  });

  test('reads a project as Windows tools save it, with definitions in either style and from a package', () => {
    const { json } = storyIn({
      'story/Game.yarnproject': `\ufeff{ // by hand\r\n "SourceFiles": ["acts\\\\*.yarn"], "excludeFiles": ["**/old*"],
        "definitions": ["../own.ysls.json", "some-kit/kit.ysls.json"], }`,
      'own.ysls.json': '{"Functions":[{"YarnName":"luck","Parameters":[],"ReturnType":"Number"}]}',
      'node_modules/some-kit/kit.ysls.json': JSON.stringify({
        commands: [{ yarnName: 'give', parameters: [{ type: 'string' }, { type: 'number', defaultValue: '1' }] }],
      }),
      'story/acts/old.yarn': 'rubbish',
      'story/acts/a.yarn': node('Start', '{luck()}', '<<give key>>', '<<give key many>>', '<<dance>>', '<<dance>>'),
    });
    expect(brief(json('check'))).toEqual([
      'story/acts/a.yarn:5:1 type/mismatch',
      'story/acts/a.yarn:6:3 reference/unknown-command',
    ]);
  });

  test.each([
    ['a.yarn', Buffer.from(node('Start', 'Café'), 'latin1'), 'a.yarn:1:1: error: This file is not UTF-8'],
    ['a.yarn', Buffer.from(node('Start', 'Hi'), 'utf16le'), 'a.yarn:1:1: error: This file is not UTF-8'],
    ['a.yarnproject', '{\n "a": 1\n "b": 2 }', 'a.yarnproject:3:2: error: This is not valid JSON: comma expected.'],
    ['a.yarnproject', '{ "localisation": { "de_DE": {} } }', '"de_DE" is no language tag'],
    ['a.yarnproject', '{ "definitions": "gone.ysls.json" }', '"gone.ysls.json" are not there'],
    ['a.ysls.json', '{ "commands": [{}] }', 'commands.0.yarnName: expected string'],
  ])('names what makes %s unreadable', (name, content, message) => {
    const { run } = storyIn({ 'a.yarn': node('Start', 'Hi'), [name]: content });
    expect(run('check')).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
  });

  test('refuses a file past the limit by its size', () => {
    const { root, json } = storyIn({ 'a.yarn': '' });
    const codeAt = (size: number) => {
      truncateSync(join(root, 'a.yarn'), size);
      return json('check')[0].code;
    };
    expect(codeAt(LIMITS.sourceLength)).toBe('syntax/encoding');
    expect(codeAt(LIMITS.sourceLength + 1)).toBe('syntax/source-too-long');
  });
});

test.each([
  [['check', 'nowhere'], 'no file or folder "nowhere"'],
  [['check'], 'Name one of these projects: a/a.yarnproject, b/b.yarnproject'],
  [['chekc'], 'Did you mean check?'],
  [['explore', 'a', '--runs', '0'], 'whole number'],
  [['play', 'a', '--start', 'Strat'], 'Did you mean "Start"?'],
  [['compile', 'a', '--out', 'a/a.yarn'], "would be a writer's file"],
])('%j is misuse', (args, message) => {
  const { run } = storyIn({ 'a/a.yarnproject': '{}', 'a/a.yarn': node('Start', 'Hi'), 'b/b.yarnproject': '{}' });
  expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('compile writes what a director takes, and nothing for a story with errors', () => {
  const { run, read, write } = storyIn({
    'a.yarnproject': '{ "localisation": { "de": { "strings": "de.csv" } } }',
    'de.csv': 'id,text\nline:a,Hallo',
    'a.yarn': node('Start', 'Hello #line:a'),
  });
  expect(run('compile', '--translations', '--out', 'out/story.json').status).toBe(0);
  const story = JSON.parse(read('out/story.json'));
  expect(JSON.parse(run('compile').stdout)).toEqual(story.program);
  const dialogue = createDialogueDirector(story);
  dialogue.setLocale('p1', 'de');
  expect(dialogue.getView(dialogue.start({ node: 'Start', player: 'p1' }).sessionId!)?.line?.text).toBe('Hallo');

  write({ 'a.yarn': node('Start', '<<if>>') });
  expect(run('compile', '--out', 'out/story.json').status).toBe(1);
  expect(JSON.parse(read('out/story.json'))).toEqual(story);
});

test('graph draws jumps, detours and missing nodes, and keeps text as text', () => {
  const { run } = storyIn({
    'a.yarn': node('Start', '<<detour end>>', '-> Say "<b>"', '  <<jump end>>', '<<jump Gone>>') + node('end', 'Bye'),
  });
  expect(run('graph').stdout).toBe(`flowchart TD
  n0(["Start"])
  n1["end"]
  n0 <--> n1
  n0 -->|"Say #34;#60;b#62;#34;"| n1
  n2["Gone - missing"]
  n0 --> n2
`);
});
