import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { expect, test } from 'vitest';
import { coded, compile, errorsIn, node, run } from './story';

const enums = '<<enum A>>\n<<case X>>\n<<case Y>>\n<<endenum>>\n<<enum B>>\n<<case X>>\n<<endenum>>\n';

test.each([
  ['<<go', 'syntax/unclosed-command'],
  ['<<>>', 'syntax/empty-command'],
  ['<<if true>>', 'syntax/unclosed-block'],
  ['<<endif>>', 'syntax/unopened-block'],
  ['<<if 1 = 1>>\n<<endif>>', 'syntax/unexpected'],
  ['<<if true>>\n<<else>>\n<<else>>\n<<endif>>', 'syntax/clause-after-else'],
  ['<<set $a = null>>', 'syntax/null'],
  ['<<set $a = "b>>', 'syntax/unclosed-string'],
  ['Hi {1', 'syntax/unexpected'],
  ['Hi <<wave>>', 'syntax/command-in-line'],
  ['I am #1 fan', 'syntax/text-after-tag'],
  ['->', 'syntax/missing-text'],
  ['-> a\n    ', 'syntax/empty-indent'],
  ['title: A B\n---\n===', 'syntax/invalid-title'],
  ['title: A\ntitle: B\n---\n===', 'syntax/second-title'],
  ['subtitle: A\n---\n===', 'syntax/missing-title'],
  ['title: A', 'syntax/missing-body'],
  ['title: A\n---\nhi', 'syntax/unclosed-node'],
  ['title: A\n---\n<<jump B>>\ntitle: B\n---\n===', 'syntax/unclosed-node'],
  ['title: A\0', 'syntax/encoding'],
  ['<<if 1>>\n<<endif>>', 'type/mismatch'],
  ['{"a" + 1}', 'type/mismatch'],
  ['{true + true}', 'type/mismatch'],
  ['{"a" < 1}', 'type/mismatch'],
  ['<<declare $a = 1 as string>>', 'type/mismatch'],
  ['<<set $a = 1>>\n<<set $a = "b">>', 'type/mismatch'],
  ['<<call f(1)>>\n<<call f("a")>>', 'type/mismatch'],
  ['<<call f(1)>>\n<<call f()>>', 'type/argument-count'],
  ['{dice()}', 'type/argument-count'],
  ['{$a}', 'type/unsettled'],
  ['{f()}', 'type/unsettled'],
  ['<<declare $a = 1 + 1>>\n<<set $a = 3>>', 'type/smart-assignment'],
  ['<<declare $a = not $a>>', 'reference/smart-loop'],
  ['<<declare $a = 1>>\n<<declare $a = 1>>', 'reference/duplicate-variable'],
  [`${enums}{A.X == B.X}`, 'type/mismatch'],
  [`${enums}{A.X == 0}`, 'type/mismatch'],
  [`${enums}{.X}`, 'type/ambiguous-case'],
  [`${enums}{B.Y}`, 'reference/unknown-case'],
  [`${enums}<<enum A>>\n<<case Z>>\n<<endenum>>`, 'reference/duplicate-type'],
  ['<<enum A>>\n<<case X = 1>>\n<<case Y = 1>>\n<<endenum>>', 'type/invalid-enum'],
  ['<<enum A>>\n<<case X = 5>>\n<<case Y>>\n<<endenum>>', 'type/invalid-enum'],
  ['<<enum A>>\n<<case X = true>>\n<<endenum>>', 'type/invalid-enum'],
  ['a #line:x\nb #line:x', 'reference/duplicate-line'],
  ['a #line:x #line:y', 'reference/invalid-tag'],
  ['a #line:x\nb #shadow:x', 'reference/invalid-shadow'],
  ['a #line:x\na #shadow:x #line:y', 'reference/invalid-shadow'],
  [node('A', '') + node('A', ''), 'reference/duplicate-node'],
  [node('A', '', 'when: always') + node('A', ''), 'reference/missing-when'],
  [node('A', '<<detour B>>', 'mode: headless') + node('B', 'hi'), 'reference/headless-line'],
])('%j is %s, and nothing else', (source, code) => expect(errorsIn(source)).toEqual([code]));

test.each([
  `${enums}<<set $a = .X>>\n<<set $a = B.X>>`,
  'if $5 is too much\n>> LOADING >>\nAl: go >>\n<b>Hi</b>',
  '{$a}\n<<set $a = $b>>\n<<if $b>>\n<<endif>>',
  '<<iffy>>\n<<set-flag a>>\n<<stop music>>\n<<call log("a")>>',
  node('A', '<<stop>>\nnever', 'mode: headless'),
])('%j is sound', (source) => expect(compile(source).diagnostics).toEqual([]));

test('every fault is reported in one pass, in order, with its place and a near name', () => {
  const { diagnostics } = compileYarn([
    { name: 'b.yarn', source: node('Harbour', '<<declare $gold = 1>>\n  <<jump Harbor>>\n<<set $gold = >>') },
    { name: 'a.yarn', source: node('B', '<<if $glod > 1 and visted("B")>>\n<<endif>>') },
  ]);
  expect(diagnostics).toMatchObject([
    { severity: 'error', code: 'reference/unknown-node', file: 'b.yarn', line: 5, column: 10, suggestion: 'Harbour' },
    { severity: 'error', code: 'syntax/unexpected', file: 'b.yarn', line: 6, column: 15 },
    { severity: 'warning', code: 'reference/unknown-variable', file: 'a.yarn', column: 6, suggestion: '$gold' },
    { severity: 'warning', code: 'reference/unknown-function', file: 'a.yarn', column: 20, suggestion: 'visited' },
  ]);
  expect(diagnostics[0]!.message).toContain('Did you mean "Harbour"?');
});

test('brackets that would vanish or are no markup get a warning', () => {
  const codes = compile('[Laughs] Ha.\n[a b]\n[wait=1] [b]x[/b]').diagnostics.map(({ code }) => code);
  expect(codes).toEqual(['reference/unclosed-markup', 'reference/not-markup']);
});

test.each(['set $a to 1', '<set $a = 1>', 'jump Start>>', '<give coin>>', '<endif>'])('%s gets a warning', (source) => {
  expect(compile(source).diagnostics).toMatchObject([{ severity: 'warning', code: 'reference/not-a-command' }]);
});

test('scripts that could hang the compiler or overflow its stack do neither', () => {
  expect(errorsIn(`<<say "${'\\'.repeat(200)}x>>`)).toEqual([]);
  expect(errorsIn(node('A', '', 'when: true\n'.repeat(20_000)))).toEqual(['syntax/too-deep']);
  const long = 'a'.repeat(10_000);
  expect(compile(node(long, `<<jump ${long}b>>`)).diagnostics[0]).not.toHaveProperty('suggestion');
});

test('declared commands have their arguments checked and converted', () => {
  const options = { commands: { give: { params: ['string', 'number'], optional: 1 } } } as const;
  expect(errorsIn('<<give>>\n<<give a b>>\n<<give a {"b"}>>', options)).toEqual([
    'type/argument-count',
    'type/mismatch',
    'type/mismatch',
  ]);
  const given: unknown[] = [];
  const { program } = compile('<<give 12 3>>\n<<give {4}>>', options);
  run(createDialogueDirector({ program, commands: { give: (_, ...args) => void given.push(args) } }));
  expect(given).toEqual([['12', 3], ['4']]);
});

test('a director refuses a story that did not compile, but runs one that only lacks a node', () => {
  expect(() => createDialogueDirector({ program: compile('<<if').program })).toThrow(/story\.yarn:3/);
  expect(run(createDialogueDirector({ program: compile('hi\n<<jump Gone>>').program, onError: () => {} }))).toEqual([
    'hi',
  ]);
});

test('misuse of the compiler is a coded error', () => {
  expect(() => compileYarn('title: A' as never)).toThrow(coded('invalid-argument'));
  expect(() => compile('', { functions: { f: { returns: 'int' as never } } })).toThrow(/functions\.f\.returns/);
});

test('strings say where a tag can go, and their ids ignore the file and the other lines', () => {
  const source = '\ufefftitle: A\r\n---\r\nAl: Hi {1}  // note\r\n-> Go <<if true>> #x \r\n===';
  const { strings } = compile(source);
  expect(strings).toMatchObject([
    { text: 'Al: Hi {0}', node: 'A', line: 3, tagged: false },
    { text: 'Go', line: 4, tags: ['x'] },
  ]);
  expect(strings.map(({ tagOffset }) => source.slice(tagOffset, tagOffset + 3))).toEqual(['  /', ' \r\n']);
  expect(compileYarn([{ name: 'z', source: node('A', 'New\nAl: Hi {1}') }]).strings[1]!.id).toBe(strings[0]!.id);
});
