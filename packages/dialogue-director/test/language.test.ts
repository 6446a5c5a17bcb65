import { describe, expect, test } from 'vitest';
import { begin, coded, compile, direct, node, play, run } from './story';

describe('expressions', () => {
  test.each([
    ['0.1 + 0.2', '0.3'],
    ['1 / 3', '0.333333333333333'],
    ['2 + 3 * 4 - -1', '15'],
    ['10 - 2 - 3', '5'],
    ['4 % 2 == 0', 'True'],
    ['-7 % 3', '-1'],
    ['true or true and false', 'False'],
    ['true xor true or true', 'True'],
    ['not true == false', 'True'],
    ['1 lt 2 is 2 gte 2', 'True'],
    ['"a" + "\\"b\\" // #c}"', 'a"b" // #c}'],
    ['0 * -1', '0'],
    ['round(2.6) + floor(-1.5) + ceil(1.2) + int(-1.9)', '2'],
    ['round_places(1.005, 2)', '1.01'],
    ['inc(2) + inc(2.1) + dec(2) + dec(2.1)', '9'],
    ['decimal(104.51)', '0.51'],
    ['min(1, 2) + max(1, 2)', '3'],
    ['string(true) + format_invariant(1.5) + format("<{0}>", 2)', 'True1.5<2>'],
    ['format("£{0:F2}", 0.451)', '£0.45'],
    ['format("{0:F0} {0:f} {0:N1}", 1234.56)', '1235 1234.56 1,234.6'],
    ['format("{0:P0}", 0.58) + format(" {0:D3}", -7)', '58% -007'],
    ['format("{{{0}}}", "a")', '{a}'],
    ['number("1.5") + number(true)', '2.5'],
    ['bool("TRUE") and bool(2) and not bool(0)', 'True'],
  ])('%s is %s', (expression, printed) => expect(play(`{${expression}}`)).toEqual([printed]));

  test.each(['"{0:X}", 1', '"{0:F2}", "a"', '"{0:D}", 1.5', '"{1}", 1', '"{0,4}", 1'])('format(%s) fails', (args) => {
    expect(begin(`{format(${args})}`).failures).toMatchObject([{ reason: 'invalid-value' }]);
  });

  test('random functions draw from the port, and reach both ends', () => {
    const line = '{dice(6)} {random_range(2, 4)} {random_range_float(1, 3)} {random()}';
    expect(play(line, [], { random: () => 0 })).toEqual(['1 2 1 0']);
    expect(play(line, [], { random: () => 0.999 })).toEqual(['6 4 2.998 0.999']);
  });

  test('a range with a fraction at an end stays within its ends, and a die needs a side', () => {
    expect(play('{random_range(0.2, 0.8)} {dice(6.9)}', [], { random: () => 0.5 })).toEqual(['0.5 4']);
    expect(begin('{dice(0)}').failures).toMatchObject([{ reason: 'invalid-value' }]);
  });

  test('a name may start like a keyword, and hold a middle dot', () => {
    const functions = { noté: () => true, onceÜ: () => true };
    expect(play(node('Start', '<<set $l·l = noté() and true>>\n{$l·l}', 'when: onceÜ()'), [], { functions })).toEqual([
      'True',
    ]);
  });

  test('compound assignment, smart variables, enums and names in any script', () => {
    const source = `<<enum Größe>>\n<<case Klein = "s">>\n<<case Groß = "l">>\n<<endenum>>
      <<declare $金 = 10>>\n<<declare $🧶 = $金 > 1>>
      <<set $金 -= 2>><<set $金 *= 3>><<set $金 /= 2>><<set $金 %= 5>>
      <<set $размер = .Groß>>
      {$金} {$🧶} {$размер} {$размер == size()}`;
    expect(play(source, [], { functions: { size: () => 'l' } })).toEqual(['2 True l True']);
  });

  test("the game's function takes the place of a built-in one", () => {
    expect(play('{dice(6)}', [], { functions: { dice: () => 99 } })).toEqual(['99']);
  });
});

describe('flow', () => {
  test('takes the first clause that holds', () => {
    expect(play('<<if false>>\na\n<<elseif true>>\nb\n<<elseif true>>\nc\n<<else>>\nd\n<<endif>>\ne')).toEqual([
      'b',
      'e',
    ]);
  });

  test('falls through choices of which none is available', () => {
    expect(play('-> a <<if false>>\n  never\nafter')).toEqual(['after']);
  });

  test.each([
    ['a blank line parts two sets', '-> a\n-> b\n\n-> c', ['a|b', 'c']],
    ['a comment does not', '-> a\n// note\n-> b', ['a|b']],
    ['nor does a blank line indented like the body', '-> a\n    x\n    \n-> b', ['a|b', 'x']],
    ['a blank line inside a body keeps it', '-> b\n-> a\n    x\n\n    y\nz', ['b|a', 'z']],
    ['a ragged line stays in its body', '-> a\n     x\n    y\n-> b', ['a|b', 'x', 'y']],
    ['a ragged option stays in its set', '-> a\n    x\n -> b', ['a|b', 'x']],
    ['an if may be flush inside a body', '-> a\n  <<if true>>\nx\n<<endif>>\n-> b', ['a|b', 'x']],
  ])('%s', (_, source, transcript) => expect(play(source, [0])).toEqual(transcript));

  test('detours return, and a jump drops them', () => {
    const source =
      node('Start', '<<detour A>>\nback\n<<detour {"B" + ""}>>\nnever') +
      node('A', 'a\n<<return>>\nnever') +
      node('B', '<<jump C>>') +
      node('C', '{visited_count("Start")} {visited("B")} {visited("C")} {visited("A")}', 'tracking: never');
    expect(play(source)).toEqual(['a', 'back', '1 True False True']);
  });

  test('once on blocks, lines and options', () => {
    const { dialogue } = direct('<<once>>\nfirst\n<<else>>\nagain\n<<endonce>>\nhi <<once>>\n-> a <<once>>\n-> b');
    expect(run(dialogue, [0])).toEqual(['first', 'hi', 'a|b']);
    expect(run(dialogue, [1])).toEqual(['again', '(a)|b']);
  });

  test('a once block leaves the flags of those inside it alone', () => {
    expect(play('<<once>>\na <<once>>\n<<once>>\nb\n<<endonce>>\n<<endonce>>')).toEqual(['a', 'b']);
  });

  test.each([
    ['first', 'a a a a'],
    ['best', 'c c c c'],
    ['best-least-recent', 'c a b c'],
    ['random-best-least-recent', 'c b a c'],
  ] as const)('the saliency %s gives %s', (saliency, order) => {
    const { dialogue } = direct('=> a\n=> b\n=> c <<if true>>\n=> d <<if false>>', { random: () => 0.9 });
    dialogue.setSaliency(saliency);
    expect([1, 2, 3, 4].flatMap(() => run(dialogue)).join(' ')).toBe(order);
  });

  test('a node group runs a member whose conditions all hold, and says whether it has one', () => {
    const source =
      node('Start', '{has_any_content("G")}\n<<detour G>>\n{visited("G.one")} {has_any_content("G")}') +
      node('G', 'member', 'when: once\nwhen: true\nsubtitle: one') +
      node('G', 'never', 'when: true\nwhen: false');
    const { dialogue } = direct(source);
    expect(['G', 'Start', 'Nope'].map((name) => dialogue.hasContent(name))).toEqual([true, true, false]);
    expect(run(dialogue)).toEqual(['True', 'member', 'True False']);
    expect(dialogue.hasContent('G')).toBe(false);
  });
});

test('a node group that asks about itself fails by name', () => {
  const { failures } = begin(node('Start', 'x', 'when: has_any_content("Start")'));
  expect(failures).toMatchObject([{ reason: 'step-budget-exceeded', message: expect.stringContaining('Start') }]);
});

describe('lines', () => {
  test.each([
    ['Old Tom: Hi: there', 'Old Tom> Hi: there'],
    ['Tom:Hi', 'Tom> Hi'],
    ['At 10:30', 'At 10:30'],
    ['Choose one:', 'Choose one:'],
    ['Tom\\: Hi', 'Tom: Hi'],
    ['>:O', '>:O'],
    ['\\#1 \\{a\\} \\<\\<b\\>\\> \\/\\/ \\[c\\] \\\\', '#1 {a} <<b>> // [c] \\'],
    ['A [pause/] B', 'A B'],
    ['A [pause trimwhitespace=false/] B', 'A  B'],
    ['[nomarkup][a] [[]] {1}[/nomarkup]', '[a] [[]] 1'],
    ['[not markup {1}] [...]', '[not markup 1] [...]'],
    ['[character name="Al"]Mr A: [/character]Hi', 'Al> Hi'],
    ['[select value={"f"} m="he" f="she"/] left', 'she left'],
    ['[plural value={2} one="a pie" other="% pies, 5\\% off"/]', '2 pies, 5% off'],
    ['[ordinal value={23} one="%st" two="%nd" few="%rd" other="%th"/]', '23rd'],
  ])('%s', (source, shown) => expect(play(source)).toEqual([shown]));

  test('markup becomes spans over the text without its speaker', () => {
    const { view } = begin(
      '[i]Al[/i]: Oh [wave=2 mood=glad loud=true who="{1}"]hi [b]you[/wave][beep/]![/] #happy #line:x\n-> a',
    );
    expect(view().line).toEqual({
      id: 'line:x',
      speaker: 'Al',
      text: 'Oh hi you!',
      markup: [
        { name: 'wave', start: 3, length: 6, properties: { wave: 2, mood: 'glad', loud: true, who: '1' } },
        { name: 'b', start: 6, length: 4, properties: {} },
        { name: 'beep', start: 9, length: 0, properties: {} },
      ],
      tags: ['happy', 'lastline'],
      seen: false,
    });
  });

  test.each(['[b]', '{0}', 'a: b', '<img onerror=x>', '\\[', '50% "off"', '$&'])('the value %s stays text', (name) => {
    const given: unknown[] = [];
    const source = '<<declare $n = "">>\n<<greet {$n}>>\n{$n} {1}\n[select value=x other="{$n}"/]';
    const { dialogue } = direct(source, { commands: { greet: (_, ...args) => void given.push(args) } });
    dialogue.setVariable('$n', name);
    expect(run(dialogue)).toEqual([`${name} 1`, name]);
    expect(given).toEqual([[name]]);
  });

  test('a shadow line has the id and the translation of its source', () => {
    const { dialogue, view, id } = begin('Hi #shadow:a\nHi #line:a', { locales: { de: { 'line:a': 'Hallo' } } });
    dialogue.setLocale('p1', 'de');
    expect(view().line).toMatchObject({ id: 'line:a', text: 'Hallo', tags: ['shadow:a'] });
    dialogue.advance(id);
    expect(view().line).toMatchObject({ id: 'line:a', seen: true });
  });

  test('a language falls back one subtag at a time', () => {
    const locales = { zh: { 'line:a': '说', 'line:b': '好' }, 'zh-Hant': { 'line:a': '說' } };
    const { dialogue } = direct('a #line:a\nb #line:b\nc', { locales });
    dialogue.setLocale('p1', 'zh-Hant-TW');
    expect(run(dialogue)).toEqual(['說', '好', 'c']);
    expect(() => dialogue.setStrings('de', new Map() as never)).toThrow(coded('invalid-argument'));
  });
});

describe('files as they are saved', () => {
  const clean = `#filetag\n${node('Start', 'A: hi #t\n-> a\n    x\n-> b\n\n-> c\n<<jump B>>', 'tags: x y')}${node('B', 'end')}`;
  test.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['tabs', clean.replaceAll('    ', '\t')],
    ['no-break spaces', clean.replaceAll('    ', '\u00a0\u00a0')],
    ['trailing spaces', clean.replaceAll('\n', '  \n')],
    ['leading spaces', clean.replaceAll('\n', '\n  ')],
    ['no last line end', clean.trimEnd()],
  ])('%s changes nothing', (_, source) => expect(compile(source).program).toEqual(compile(clean).program));
});
