import { chmodSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { storyIn } from './command';
import { node } from './folder';

const TAGS = / #line:[0-9a-f]{8}/g;
const rowsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
const project = '{ "localisation": { "de": { "strings": "text/de.csv" } } }';

describe('tag', () => {
  test('adds tags and changes no other byte, and twice is as once', () => {
    const before = `\ufefftitle: Start\r\n---\r\nÉté 🌊  // note\r\n\t-> Go <<if true>> #mood \r\nKept #line:old\nKept #shadow:old\rSame\nSame\n===`;
    const { run, read } = storyIn({ 'a.yarn': before });
    expect(run('tag').stdout).toBe('a.yarn: tagged 4 lines.\n');
    const after = read('a.yarn');
    expect(after.replace(TAGS, '')).toBe(before);
    expect(after).toMatch(/🌊 #line:\w+ {2}\/\/ note\r\n.*#mood #line:\w+ \r/);
    expect(new Set(after.match(TAGS)).size).toBe(4);
    expect(run('tag').status).toBe(0);
    expect(read('a.yarn')).toBe(after);
  });

  test('writes through a link, and keeps the mode', () => {
    const { run, read, root } = storyIn({ 'real.txt': node('Start', 'Hi') });
    chmodSync(join(root, 'real.txt'), 0o640);
    symlinkSync('real.txt', join(root, 'a.yarn'));
    run('tag', 'a.yarn');
    expect(read('real.txt')).toMatch(TAGS);
    expect(lstatSync(join(root, 'real.txt')).mode & 0o777).toBe(0o640);
    expect(readdirSync(root)).toEqual(['a.yarn', 'real.txt']);
  });

  test.each([node('B', '<<if>>'), Buffer.from(node('B', 'Café'), 'latin1')])(
    'touches nothing beside a bad script',
    (bad) => {
      const { run, read, root } = storyIn({ 'a.yarn': node('Start', 'Hi'), 'b.yarn': bad });
      expect(run('tag').status).toBe(1);
      expect([read('a.yarn'), readFileSync(join(root, 'b.yarn'))]).toEqual([node('Start', 'Hi'), Buffer.from(bad)]);
    },
  );
});

describe('strings', () => {
  test('exports Yarn’s columns, with its lock', () => {
    const { run, read } = storyIn({ 'story/a.yarn': node('Start', 'abc #line:a #sad') });
    expect(run('strings', 'story', '--language', 'de').stdout).toBe('story/de.csv: 1 line, 1 to translate.\n');
    // The SHA-256 of "abc" is the standard's own example.
    expect(read('story/de.csv')).toBe(
      '\ufefflanguage,id,text,file,node,lineNumber,lock,comment\nde,line:a,abc,a.yarn,Start,3,ba7816bf,Line metadata: sad\n',
    );
  });

  test('keeps translations, notes and added columns through tagging, edits and removals', () => {
    const { run, read, write } = storyIn({
      'a.yarnproject': project,
      'a.yarn': node('Start', 'One', 'Two', 'Three', 'Four', 'Five'),
    });
    expect(run('strings').stderr).toContain('No #line: tag on 5 lines');
    const german = ['Eins', 'Zwei', 'Drei'];
    const rows = rowsOf(read('text/de.csv')).map((row, i) =>
      german[i] ? { ...row, text: german[i], comment: 'sure?', Actor: 'Jo' } : row,
    );
    write({ 'text/de.csv': Papa.unparse(rows) });
    run('tag');
    run('strings');
    write({
      'a.yarn': read('a.yarn')
        .replace('Two', 'Twice')
        .replace('Four', 'Fourth')
        .replace(/(Three|Five).*\n/g, ''),
    });
    expect(run('strings').stdout).toBe(
      'text/de.csv: 3 lines, 1 to translate, 1 marked NEEDS UPDATE, 1 marked REMOVED.\n',
    );
    const updated = read('text/de.csv');
    expect(rowsOf(updated).map(({ text, comment, Actor }) => [text, comment, Actor])).toEqual([
      ['Eins', 'sure?', 'Jo'],
      ['Zwei', '(NEEDS UPDATE) Source: «Twice» sure?', 'Jo'],
      ['Fourth', '', ''],
      ['Drei', '(REMOVED) sure?', 'Jo'],
    ]);
    run('strings');
    expect(read('text/de.csv')).toBe(updated);
  });

  test('a row is no second header for being Indonesian and saying "Text"', () => {
    const { run } = storyIn({
      'a.yarn': node('Start', 'Hi #line:a'),
      'id.csv': 'language,id,text\nid,line:a,Text\nlanguage,id,text',
    });
    expect(run('strings', '-l', 'id').stdout).toBe('id.csv: 1 line, 0 to translate.\n');
  });

  test('reports placeholders that do not match, and so does check', () => {
    const { run, json } = storyIn({
      'a.yarnproject': project,
      'a.yarn': node('Start', '{1} of {2} #line:a', '{1} of {2} #line:b'),
      'text/de.csv': 'id,text\nline:a,{1} hat {0}\nline:b,\\{0} von {1}',
    });
    expect(run('strings')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('text/de.csv:3:1: error: The placeholders of line:b do not match'),
    });
    expect(json('check')).toMatchObject([{ code: 'reference/placeholder-mismatch', line: 3 }]);
  });

  test('any text stays text in a spreadsheet, and comes back unchanged', async () => {
    const piece = fc.constantFrom('=', '+', '-', '@', "'", '"', ',', ';', '\t', '\n', ' ', 'ü', '1');
    const texts = (await fc.sample(fc.string({ unit: piece }), { seed: 1, numRuns: 300 })).map((text) =>
      `${text}x`.trim(),
    );
    const { run, read } = storyIn({
      'a.yarnproject': project,
      'a.yarn': node('Start', '=SUM(A1) #line:source', ...texts.map((_, i) => `Hi #line:${i}`)),
      'text/de.csv': Papa.unparse(
        texts.map((text, i) => ({ id: `line:${i}`, text: text.replace(/^'+[=+\-@]/, "'$&") })),
      ),
    });
    run('strings');
    const cells = rowsOf(read('text/de.csv')).flatMap(Object.values);
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    expect(cells).toContain("'=SUM(A1)");
    expect(Object.values(JSON.parse(run('compile', '--translations').stdout).locales.de)).toEqual(texts);
  });

  test('a file as a spreadsheet saves it gives the same result as a clean one', () => {
    // The lock of this line is all digits, and a spreadsheet drops its leading zero.
    const { run, read, write } = storyIn({ 'a.yarnproject': project, 'a.yarn': node('Start', 'Room 483 #line:a') });
    const updated = (csv: string) => {
      write({ 'text/de.csv': csv });
      expect(run('strings').status).toBe(0);
      return read('text/de.csv');
    };
    const clean = updated('id,text,lock\nline:a,"Ja, gut; so",03107053\n');
    expect(clean).toContain('"Ja, gut; so",a.yarn,Start,3,03107053,\n');
    expect(
      updated('\ufeffGerman, v2;;;\r\n;;;\r\n Text ;Lock;ID;\r\n\r\n"Ja, gut; so";3107053;line:a;\r\n;;;\r\n'),
    ).toBe(clean);
    expect(updated('sep=\t\rId\tText\rline:a\tJa, gut; so')).toBe(clean);
  });

  test.each([
    [Buffer.from('id,text\nline:a,Grüße', 'latin1'), 'de.csv:1:1: error: This file is not UTF-8'],
    ['line:a,Hallo', 'No row names the columns'],
    ['id,text\nline:a,Ja, gut', 'de.csv:2:1: error: This row has more cells'],
    ['id,text\nline:a,"Ja\nline:b,Nein', 'de.csv:2:1: error: A quoted cell'],
    ['id,text\nline:a,"J\na"\nline:a,Nein', 'de.csv:4:1: error: line:a has another text on line 2'],
  ])('leaves every file alone if one is unclear (%#)', (csv, message) => {
    const { run, root } = storyIn({ 'a.yarn': node('Start', 'Hi #line:a'), 'de.csv': csv });
    expect(run('strings', '-l', 'fr,de')).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(readdirSync(root)).toEqual(['a.yarn', 'de.csv']);
    expect(readFileSync(join(root, 'de.csv'))).toEqual(Buffer.from(csv));
  });
});
