import {
  assertDeltaTime,
  copyJson,
  jsonEqual,
  jsonSchema,
  MAX_JSON_DEPTH,
  parseOrThrow,
  project,
  readSave,
  textSchema,
  writeSave,
} from '@directors/kit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';

const coded = (code, text = '') => expect.objectContaining({ code, message: expect.stringContaining(text) });
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

describe('JSON', () => {
  it('is copied as a save would hold it', async () => {
    const property = fc.property(fc.jsonValue(), (value) => {
      expect(copyJson(value, 'data')).toEqual(JSON.parse(JSON.stringify(value)));
      expect(jsonEqual(copyJson(value, 'data'), value)).toBe(true);
    });
    await fc.assert(property, { seed: 1 });
  });

  it('keeps __proto__ as a key', () => {
    const written = '{"__proto__":{"a":1}}';
    expect(JSON.stringify(z.parse(jsonSchema(), JSON.parse(written)))).toBe(written);
    expect(jsonEqual(JSON.parse('{"__proto__":{}}'), {})).toBe(false);
    expect(jsonEqual({}, JSON.parse('{"__proto__":{}}'))).toBe(false);
  });

  it.each([Number.NaN, Number.POSITIVE_INFINITY, new Date(0), new Map(), () => 1, 1n, undefined])(
    'names the place of %s',
    (value) => {
      expect(() => copyJson({ list: [0, value] }, 'data')).toThrow(coded('invalid-json', 'data.list.1'));
    },
  );

  it('may nest to the limit and no further', () => {
    expect(copyJson(nested(MAX_JSON_DEPTH), 'data')).toEqual(nested(MAX_JSON_DEPTH));
    expect(() => copyJson(nested(MAX_JSON_DEPTH + 1), 'data')).toThrow(coded('invalid-json', 'levels'));
  });

  it('compares by content', () => {
    expect(jsonEqual({ a: 1, b: [2], c: undefined }, { b: [2], a: 1 })).toBe(true);
    expect(jsonEqual({ a: 1 }, { a: 1, b: null })).toBe(false);
    expect(jsonEqual({ a: 1, b: undefined }, { c: 1, b: undefined })).toBe(false);
    expect(jsonEqual({ constructor: {} }, { other: {} })).toBe(false);
    expect([jsonEqual([], {}), jsonEqual({}, []), jsonEqual([1], [1, 2])]).toEqual([false, false, false]);
  });
});

describe('validation', () => {
  const item = z.strictObject({ label: textSchema(), weight: z.number().check(z.gte(0)), kind: z.enum(['a', 'b']) });
  it.each([
    [{ weight: -1 }, 'items.0.weight: expected at least 0.'],
    [{ weight: Number.NaN }, 'items.0.weight: expected finite number.'],
    [{ kind: 'c' }, 'items.0.kind: expected "a" or "b".'],
    [{ label: 4 }, 'items.0.label: expected a string or { key, args?, fallback }.'],
    [{ wieght: 1 }, 'items.0: remove or respell the unknown field "wieght".'],
  ])('names the path and the mend for %j', (wrong, message) => {
    const items = [{ label: 'Key', weight: 1, kind: 'a', ...wrong }];
    expect(() => parseOrThrow(z.array(item), items, 'items', 'invalid-item')).toThrow(coded('invalid-item', message));
  });

  it.each([-1, Number.NaN, Number.POSITIVE_INFINITY, '1', undefined])('refuses a frame of %s seconds', (dt) => {
    expect(() => assertDeltaTime(dt)).toThrow(coded('invalid-delta-time'));
  });
});

describe('the save envelope', () => {
  const format = {
    format: 'test/purse',
    schema: z.object({ coins: z.number() }),
    migrations: [(gold) => ({ gold: gold.valueOf() }), ({ gold }) => ({ coins: gold * 10 })],
  };

  it('opens every version up to its own', () => {
    const saves = [
      { ...format, version: 1, state: 2 },
      { ...format, version: 2, state: { gold: 2 } },
      writeSave(format, { coins: 20 }),
    ];
    for (const save of saves) expect(readSave(format, save)).toEqual({ ok: true, state: { coins: 20 } });
  });

  it.each([
    [null, 'wrong-format'],
    [{ format: 'test/other', version: 1 }, 'wrong-format'],
    [{ format: 'test/purse', version: 4 }, 'newer-version'],
    [{ format: 'test/purse', version: 1.5 }, 'damaged-save'],
    [{ format: 'test/purse', version: 1, state: null }, 'damaged-save'],
    [{ format: 'test/purse', version: 3, state: { coins: '2' } }, 'damaged-save'],
  ])('refuses %j as %s', (data, reason) => {
    expect(readSave(format, data)).toMatchObject({ ok: false, reason });
  });
});

it('projects through a column-major perspective matrix', () => {
  const matrix = [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -2, 0];
  expect(project(matrix, 1, 2, -4, { x: 0, y: 0, z: 0, w: 0 })).toEqual({ x: 0.5, y: 0.5, z: 0.5, w: 4 });
});
