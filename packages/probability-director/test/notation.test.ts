import { createProbabilityDirector } from '@directors/probability-director';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { thrown, times } from './assertions';

const luck = createProbabilityDirector({ seed: 1 });

describe('notation as people type it', () => {
  test.each([
    ['2D6 + 1', '2d6+1'],
    ['d20', '1d20'],
    ['2d20kh', '2d20kh1'],
    ['2d20K', '2d20kh1'],
    ['2d20kl', '2d20dh1'],
    ['4d6d1', '4d6kh3'],
    ['4d6 dl', '4d6kh3'],
    ['2d6r1', '2d6r=1'],
    ['2d6r', '2d5+2'],
    ['2d6r1r2', '2d6r<3'],
    ['2d6ro1ro2', '2d6ro<=2'],
    ['2d6r!=1', '2'],
    ['1d20 − 2', '1d20-2'],
    ['1d20–2', '1d20-2'],
    ['\ufeff 2 d 6\u00a0×\t3\r\n', '2d6*3'],
    ['2d6x10', '2d6*10'],
    ['6d6 ÷ 2', '6d6/2'],
    ['5d10≥8f1', '5d10>=8f=1'],
    ['d%', '1d100'],
    ['4df', '4d3-8'],
    ['4dF.2', '4dF'],
    ['4dFr=-1', '4d2-4'],
    ['1d6!6', '1d6!'],
    ['1d6!-1', '(1d6!)-1'],
    ['(4-2)d(2*3)', '2d6'],
    ['+1d4', '1d4'],
    ['-1d4', '1d4-5'],
    ['1d20+-1', '1d20-1'],
    ['0d6', '0'],
    ['max(1d6,1d6)', '2d6kh1'],
    ['MIN(1d6, 3)', '1d6max3'],
    ['{3d6}', '3d6'],
    ['{2d6+2d6+1}kh3', '4d6kh3+1'],
    ['{1d20+5}>=15', '1d20>=10'],
  ])('%j reads as %s', (typed, clean) => {
    const close = luck.odds(clean).outcomes.map(({ value, chance }) => ({ value, chance: expect.closeTo(chance, 13) }));
    expect(luck.odds(typed).outcomes).toEqual(close);
  });

  test.each([
    ['2+3*4', 14],
    ['10-2-3', 5],
    ['2^3^2', 512],
    ['-2**2', -4],
    ['7%4', 3],
    ['round(-3.5)', -4],
    ['round(2.5)', 3],
    ['ceil(-0.5)', 0],
    ['trunc(-3.7)+abs(-2)+sign(9)+sqrt(16)', 4],
    ['floor(100d1*0.29)', 29],
    ['1d1/3*3', 1],
    ['1d1*0.1+0.2', 0.3],
  ])('%s is %d', (notation, total) => {
    expect(luck.roll(notation).total).toBe(total);
    expect(luck.odds(notation).outcomes).toEqual([{ value: total, chance: 1 }]);
  });

  test('named values stand wherever a number does, and may change between calls', () => {
    expect(luck.odds('1d20+@str', { values: { str: 3 } }).min).toBe(4);
    expect(luck.odds('1d20+@str', { values: { str: -3 } }).min).toBe(-2);
    const values = { n: 4, 'die.sides': 6, stärke: 3 };
    expect(luck.odds('(@n)d@die.sides kh@stärke', { values }).mean).toBe(luck.odds('4d6kh3').mean);
    for (const values of [undefined, { str: Number.NaN }, { str: '3' as never }]) {
      expect(thrown(() => luck.roll('1d20+@str', { values }))).toMatchObject({ code: 'missing-value', position: 5 });
    }
    expect(thrown(() => luck.roll('@constructor', { values: {} })).code).toBe('missing-value');
  });
});

describe('wrong notation', () => {
  test.each([
    ['', 0, 'a number'],
    ['2d', 2, 'sides'],
    ['2d6+', 4, 'a number'],
    ['2d6 3', 4, 'an operator'],
    ['1d6 d8', 4, 'an operator'],
    ['4d6d', 4, 'how many dice to drop'],
    ['(1d6', 4, '")"'],
    ['{1d6 1d8}', 5, '"," or "}"'],
    ['1d6>', 4, 'a number'],
    ['1d6>3f', 6, 'failure'],
    ['1d6 != 3', 4, '"<>"'],
    ['1d6!!!', 5, 'one explosion'],
    ['1d20+5>=15', 6, '{1d20+5}>=15'],
    ['(1d4)d6', 0, 'found dice'],
    ['{2d6*3}kh1', 0, 'a sum of dice'],
    ['floor 3', 6, '"("'],
  ])('%j is refused at %d, with what was expected', (notation, position, expected) => {
    const error = thrown(() => luck.roll(notation));
    expect(error).toMatchObject({ code: 'invalid-notation', position });
    expect(error.message).toContain(`position ${position + 1}`);
    expect(error.message).toContain(expected);
  });

  test.each(['1d0', '1.5d6', '(0-1)d6', '4d6kh1.5', '1d6r<7', '1d1r', '1d6r<4r>3', '1/0'])(
    '%s is refused',
    (notation) => {
      expect(thrown(() => luck.odds(notation)).code).toBe('invalid-dice');
    },
  );

  test('a roll that divides by zero throws, and draws nothing', () => {
    const before = luck.save();
    expect(thrown(() => luck.roll('1d6/(1d1-1)', { stream: 'fresh' })).code).toBe('invalid-dice');
    expect(thrown(() => luck.roll('1d6/(1d1-1)')).code).toBe('invalid-dice');
    expect(luck.save()).toEqual(before);
  });

  test('an argument of the wrong type is refused', () => {
    expect(thrown(() => luck.roll('1d6', 'combat' as never)).code).toBe('invalid-argument');
    expect(thrown(() => luck.roll(undefined as never)).code).toBe('invalid-argument');
    expect(thrown(() => luck.roll('1d6', { stream: 7 as never })).code).toBe('invalid-argument');
  });

  test('mutated notation gives a possible total or a coded error', async () => {
    const small = createProbabilityDirector({ seed: 2, explosionCap: 2 });
    const samples = ['4d6kh3+2', '{1d8,1d6!}kl1>=3f1', 'floor(3dF.1r1/2)', '2d4!!p>3min2*@a'];
    const edit = fc.tuple(fc.nat(20), fc.nat(2), fc.constantFrom('', ...'0129d%Fkhlro!p<>=f{}(),+-*/^@. 💥'));
    await fc.assert(
      fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 2 }), (sample, edits) => {
        const notation = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample);
        let chance: number;
        try {
          const { total } = small.roll(notation, { values: { a: 2 } });
          chance = small.odds(notation, { values: { a: 2 } }).exactly(total);
        } catch (error) {
          expect(error).toMatchObject({ name: 'DirectorError' });
          return;
        }
        expect(chance).toBeGreaterThan(0);
      }),
      { seed: 7, numRuns: 1500 },
    );
  });
});

describe('the dice of a result', () => {
  const rolls = (notation: string) => times(200, () => luck.roll(notation));
  const sum = (dice: readonly { value: number }[]) => dice.reduce((total, { value }) => total + value, 0);

  test.each([
    ['4d6kh3', 3],
    ['60d100kh25', 25],
  ])('%s lists each die, and keeps the highest', (notation, count) => {
    for (const { total, dice } of rolls(notation)) {
      const kept = dice.filter((die) => die.kept);
      expect(kept).toHaveLength(count);
      expect(total).toBe(sum(kept));
      expect(total).toBe(sum(dice.toSorted((a, b) => b.value - a.value).slice(0, count)));
    }
  });

  test('the dice of a dropped part of a group are not kept', () => {
    const dice = [
      { sides: 1, value: 1, kept: false },
      { sides: 1, value: 1, kept: true },
    ];
    expect(luck.roll('{1d1,1d1+5}kh1')).toEqual({ total: 6, dice });
  });

  test('they tell what the modifiers did', () => {
    const capped = createProbabilityDirector({ explosionCap: 2 });
    const one = { sides: 1, value: 1, kept: true };
    expect(capped.roll('1d1!').dice).toEqual([{ ...one, exploded: true }, { ...one, exploded: true }, one]);
    expect(capped.roll('1d1!!').dice).toEqual([{ ...one, value: 3, natural: 1, exploded: true }]);
    expect(capped.roll('1d1!p').dice.map(({ value }) => value)).toEqual([1, 0, 0]);
    expect(capped.roll('1d1min3').dice).toEqual([{ ...one, value: 3, natural: 1 }]);
    expect(capped.roll('1d1>1f1').dice).toEqual([{ ...one, score: -1 }]);
    expect(rolls('1d2r1').map(({ dice }) => dice[0])).toContainEqual({ sides: 2, value: 2, kept: true, natural: 1 });
    expect(luck.roll('dF').dice[0]!.sides).toBe('F');
  });

  test('a reroll that almost never ends takes one draw', () => {
    expect(luck.roll('1000d1000000r<1000000').total).toBe(1e9);
  });
});
