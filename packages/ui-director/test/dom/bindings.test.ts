import { type Bindings, createBindings } from '@directors/ui-director/dom';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import fixture from './fixtures/bindings-v1.json';

const inputsOf = (bindings: Bindings, action: string) =>
  bindings.getSnapshot().actions.find(({ id }) => id === action)?.inputs;

describe('bindings', () => {
  it('let a game add, amend and remove actions, and take a built-in action’s key', () => {
    const bindings = createBindings({
      actions: { jump: ['Space', 'PadSouth'], pause: { touch: 'P' }, tertiary: null },
    });
    expect(['jump', 'primary', 'pause', 'tertiary', 'confirm'].map((action) => inputsOf(bindings, action))).toEqual([
      ['Space', 'PadSouth'],
      ['KeyE'],
      ['Escape', 'PadStart'],
      undefined,
      ['Enter', 'Space', 'NumpadEnter', 'PadSouth'],
    ]);
    expect(bindings.getSnapshot().conflicts).toEqual([]);
  });

  it('give a player on a shared keyboard only the listed keys, and all of the pad', () => {
    const bindings = createBindings({
      actions: { jump: ['Space'] },
      keys: { primary: 'Enter', jump: ['Slash', 'Period'] },
    });
    bindings.rebind('primary', 'KeyP');
    bindings.reset();
    expect(['primary', 'jump', 'moveForward'].map((action) => inputsOf(bindings, action))).toEqual([
      ['Enter', 'PadSouth'],
      ['Slash', 'Period'],
      ['PadLeftStickUp'],
    ]);
    expect(() => createBindings({ keys: { jump: 'Space' } })).toThrow(/No action "jump"/);
    expect(() => createBindings({ keys: { primary: 'e' } })).toThrow(/keys\.primary/);
  });

  it('report a conflict among the game’s own actions', () => {
    const { conflicts } = createBindings({ actions: { a: ['KeyJ'], b: ['KeyJ'] } }).getSnapshot();
    expect(conflicts).toEqual([{ input: 'KeyJ', context: 'game', actions: ['a', 'b'] }]);
  });

  it('refuse an input that is taken, or swap it when asked', () => {
    const bindings = createBindings();
    const before = bindings.getSnapshot();
    const conflicts = [{ input: 'PadWest', context: 'game', actions: ['secondary', 'primary'] }];
    expect(bindings.rebind('primary', 'PadWest')).toEqual({ ok: false, reason: 'conflict', conflicts });
    expect(bindings.getSnapshot()).toBe(before);
    expect(bindings.rebind('primary', 'PadWest', { swap: true })).toEqual({ ok: true });
    expect(inputsOf(bindings, 'primary')).toEqual(['PadWest', 'KeyE']);
    expect(inputsOf(bindings, 'secondary')).toEqual(['KeyF', 'PadSouth']);
    bindings.reset();
    expect(bindings.getSnapshot()).toEqual(before);
    expect(bindings.save()).toEqual(createBindings().save());
  });

  it('name a wrong action or input', () => {
    const fault = (code: string, part: string) =>
      expect.objectContaining({ code, message: expect.stringContaining(part) });
    expect(() => createBindings({ actions: { jump: ['e'] } })).toThrow(
      fault('invalid-action', 'actions.jump.inputs.0'),
    );
    expect(() => createBindings().rebind('jump', 'KeyJ')).toThrow(fault('unknown-action', '"jump"'));
    expect(() => createBindings().rebind('primary', 'PadA')).toThrow(fault('invalid-input', 'PadSouth'));
  });

  it('open a version 1 save, and keep an action that the game has dropped until it returns', () => {
    const without = createBindings();
    expect(without.load(fixture)).toEqual({ ok: true, report: { keptAside: ['fish'], conflicts: [] } });
    expect(inputsOf(without, 'primary')).toEqual(['MouseLeft', 'PadSouth']);
    expect(without.save()).toEqual(fixture);
    const returned = createBindings({ actions: { fish: ['KeyH'] } });
    returned.load(without.save());
    expect(inputsOf(returned, 'fish')).toEqual(['KeyG', 'PadLeftBumper']);
  });

  it('never come into conflict by swapping, and load whatever they save', async () => {
    const action = fc.constantFrom('primary', 'secondary', 'moveBack', 'lookUp', 'confirm', '__proto__');
    const input = fc.constantFrom('KeyE', 'KeyF', 'KeyS', 'Enter', 'MouseLeft', 'PadSouth', 'PadWest');
    const actions = Object.fromEntries([['__proto__', ['KeyP']]]);
    const property = fc.property(fc.array(fc.tuple(action, fc.oneof(input, fc.array(input)))), (steps) => {
      const [played, loaded] = [createBindings({ actions }), createBindings({ actions })];
      for (const [id, inputs] of steps) played.rebind(id, inputs, { swap: true });
      expect(played.getSnapshot().conflicts).toEqual([]);
      loaded.load(JSON.parse(JSON.stringify(played.save())));
      expect(loaded.getSnapshot()).toEqual(played.getSnapshot());
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('answer a mutated save with a result, and change nothing when they refuse it', async () => {
    const bindings = createBindings();
    const tokens = JSON.stringify(fixture).split(/((?<=[:,[])"[\w/]+"(?!:)|\b1\b)/);
    const property = fc.property(fc.nat((tokens.length - 3) / 2), fc.jsonValue({ maxDepth: 2 }), (at, value) => {
      const before = bindings.save();
      const result = bindings.load(JSON.parse(tokens.with(at * 2 + 1, JSON.stringify(value)).join('')));
      if (result.ok) expect(createBindings().load(bindings.save()).ok).toBe(true);
      else expect(bindings.save()).toEqual(before);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
