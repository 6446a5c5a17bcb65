import { createDialogueDirector, type DialogueDirector, type Program } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { programOf, TAVERN, viaJson } from './story';

const program = programOf(TAVERN);

/** A game around a director. Its random numbers and its log outlive a load, as another Director's would. */
function host(seed: number) {
  const log: unknown[] = [];
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const create = (story: Program = program) =>
    createDialogueDirector({
      program: story,
      random,
      historyLimit: 5,
      commands: { pour: (_, ...args) => void log.push(args) },
      checks: { preview: () => ({ chance: 0.5 }), resolve: () => ({ success: random() < 0.5 }) },
      onError: () => {},
    });
  return { log, create };
}

function step(dialogue: DialogueDirector, player: string, pick: number) {
  const id = dialogue.getConversations(player)[0]?.sessionId ?? dialogue.start({ node: 'Start', player }).sessionId!;
  const view = dialogue.getView(id);
  const open = view?.choices.filter(({ available }) => available) ?? [];
  if (view?.state === 'waiting') dialogue.update(1);
  else if (open.length > 0) dialogue.selectChoice(id, open[pick % open.length]!.id);
  else dialogue.advance(id);
  return { ...view, version: 0 };
}

test('saving and loading at every step gives the same transcript, actions and save as playing straight through', async () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('p1', 'p2'), fc.nat(11)), { minLength: 60, maxLength: 80 });
  const property = fc.property(fc.integer({ min: 1, max: 1e9 }), moves, (seed, plan) => {
    const playWith = (between: (dialogue: DialogueDirector, fresh: () => DialogueDirector) => DialogueDirector) => {
      const { log, create } = host(seed);
      let dialogue = create();
      for (const [player, pick] of plan) {
        log.push(step(dialogue, player, pick));
        dialogue = between(dialogue, create);
      }
      return JSON.stringify([log, dialogue.save()]);
    };
    const straight = playWith((dialogue) => dialogue);
    const reloaded = playWith((dialogue, fresh) => {
      const next = fresh();
      expect(next.load(viaJson(dialogue.save())).ok).toBe(true);
      return next;
    });
    const replaced = playWith((dialogue) => {
      dialogue.replaceProgram(program);
      return dialogue;
    });
    expect([reloaded, replaced]).toEqual([straight, straight]);
  });
  await fc.assert(property, { seed: 5, numRuns: 12 });
});

test('a mutated script gives diagnostics, or a program that runs and saves', async () => {
  const scraps = fc.constantFrom(
    '',
    '\n',
    '<<',
    '>>',
    '{',
    '}',
    '[',
    ']',
    '"',
    '\\',
    '#',
    '$',
    '(',
    '->',
    '=>',
    '===\n',
    '---\n',
    '    ',
    '<<else>>',
    '\ud83d',
    '.',
    'when: ',
  );
  const edits = fc.array(fc.tuple(fc.nat(TAVERN.length), fc.nat(12), scraps), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.noBias(edits), (changes) => {
    const source = changes.reduce((text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut), TAVERN);
    const compiled = compileYarn([{ name: 'a', source }]);
    for (const { line, column } of compiled.diagnostics) expect(Math.min(line, column)).toBeGreaterThan(0);
    if (compiled.diagnostics.some(({ severity }) => severity === 'error')) return;
    const dialogue = host(7).create(compiled.program);
    for (let i = 0; i < 12; i++) step(dialogue, 'p1', i);
    expect(dialogue.load(viaJson(dialogue.save()))).toMatchObject({ ok: true, report: { lostConversations: [] } });
  });
  await fc.assert(property, { seed: 6, numRuns: 600 });
});

/** Replaces the nth value anywhere in some JSON. */
function mutate<T>(data: T, nth: number, value: unknown): T {
  let count = 0;
  const json = JSON.stringify(data, (_, part) => {
    count++;
    return part;
  });
  let index = 0;
  return JSON.parse(json, (_, part) => (index++ === nth % count ? value : part));
}

const junk = fc.constantFrom<unknown>(undefined, null, -1, 0, 2, 1e300, '', 'line', '__proto__', true, [], {}, [{}]);

test('a mutated save is refused and changes nothing, or opens, plays and saves again', async () => {
  const dialogue = host(3).create();
  const saves = Array.from({ length: 20 }, (_, i) => {
    step(dialogue, 'p1', i);
    return dialogue.save();
  });
  const property = fc.property(fc.constantFrom(...saves), fc.noBias(fc.nat()), junk, (saved, nth, value) => {
    const before = dialogue.getSnapshot();
    if (!dialogue.load(mutate(saved, nth, value)).ok) return void expect(dialogue.getSnapshot()).toBe(before);
    for (let i = 0; i < 4; i++) step(dialogue, 'p1', i);
    expect(dialogue.load(dialogue.save()).ok).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});

test('a mutated program is refused with a code, or runs without throwing', async () => {
  const property = fc.property(fc.noBias(fc.nat()), junk, (nth, value) => {
    let dialogue: DialogueDirector;
    try {
      dialogue = host(3).create(mutate(program, nth, value) ?? ({} as Program));
    } catch (error) {
      return void expect(error).toMatchObject({ code: 'invalid-program' });
    }
    for (let i = 0; i < 12; i++) step(dialogue, 'p1', i);
    expect(dialogue.getReferences().length).toBeGreaterThanOrEqual(dialogue.getNode('Start') ? 1 : 0);
  });
  await fc.assert(property, { seed: 8, numRuns: 400 });
});

test('new lines anywhere among lookalikes change neither where a save resumes nor what is spent', async () => {
  const part = fc.constantFrom(
    'a',
    'b',
    'a <<once>>',
    '<<once>>\nb\n<<endonce>>',
    'q\n-> y <<once>>\n  a\n-> n\n  b\nz',
  );
  const parts = fc.array(part, { minLength: 6, maxLength: 6 });
  const places = fc.array(fc.boolean(), { minLength: 36, maxLength: 36 });
  const property = fc.property(parts, places, fc.nat(7), (written, inserts, steps) => {
    const rows = [...written, 'end'].join('\n').split('\n');
    // An indented line stays in its body, and one before an option would split the set.
    const edited = rows.map((row, i) =>
      inserts[i] && !row.startsWith('->') ? `${row.replace(/\S.*/, `new ${i}`)}\n${row}` : row,
    );
    const [old, next] = [rows, edited].map((one) => host(1).create(programOf(one.join('\n'))));
    for (let i = 0; i < steps; i++) step(old!, 'p1', 0);
    next!.load(viaJson(old!.save()));
    const rest = (dialogue: DialogueDirector) =>
      Array.from({ length: 50 }, () => step(dialogue, 'p1', 0))
        .map(({ line, choices }) => (choices?.length ? choices.map(({ available }) => available).join() : line?.text))
        .filter((text) => text && !text.startsWith('new'))
        .slice(0, 15);
    expect(rest(next!)).toEqual(rest(old!));
  });
  await fc.assert(property, { seed: 9, numRuns: 150 });
});
