import { readFileSync } from 'node:fs';
import { createSaveStore, createSaves } from '@directors/director-bridge/save';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { click, createLamp, createLighthouse, talk } from './support/lighthouse';
import { codeOf } from './support/small-game';

const partOf = (data, name) => data.state.parts.find((part) => part.name === name);

/** A game in which p1 has the key, and stands at the keeper's choices. */
function played(options) {
  const world = createLighthouse(options);
  const player = world.join('p1');
  world.walk(player, 'key');
  click(player.screen, 'Pick Up');
  world.lamp.state.turns = 3;
  talk(world, player);
  return { ...world, player };
}

test('a load brings back the conversation with its view and suppression, and an older save takes them away', async () => {
  const { data } = await played().game.save();
  const { game, join, walk, inventory, errors } = createLighthouse();
  const player = join('p1');
  const { screen, hand } = player;
  walk(player, 'key');
  const fresh = await game.save();

  expect(game.load(JSON.parse(JSON.stringify(data))).report).toMatchObject({ keptAside: [], missing: [] });
  expect([screen.input.gameplaySuppressed, hand.suspended, screen.get('interaction')]).toEqual([true, true, undefined]);
  expect(screen.get('dialogue').view.entries[0].label).toBe('An apple, please');
  expect(inventory.count('p1.bag', 'key')).toBe(1);

  game.load(fresh.data);
  expect([screen.input.gameplaySuppressed, hand.suspended, screen.get('dialogue')]).toEqual([false, false, undefined]);
  expect(screen.get('interaction').view.entries[0].label).toBe('Pick Up');
  expect(errors).toEqual([]);
});

test('a player who joins after the load finds their conversation', async () => {
  const { game, join } = createLighthouse();
  game.load((await played().game.save()).data);
  const { screen, hand } = join('p1');
  expect([screen.get('dialogue').view.text, hand.suspended]).toEqual(['Evening.', true]);
});

test('removing a player who is only in the save frees those they were talking to', async () => {
  const { game, dialogue } = createLighthouse();
  game.load((await played().game.save()).data);
  expect([game.removePlayer('p1'), dialogue.getConversations()]).toEqual([false, []]);
});

test.each(['choiceSelected', 'lineShown', 'viewChanged', 'ended'])(
  'a load from inside %s leaves the views of the save, whatever was queued behind it',
  async (name) => {
    const { game, dialogue, player, errors } = played();
    const { data } = await game.save();
    const { view } = player.screen.get('dialogue');
    const stop = dialogue.on(name, () => {
      stop();
      expect(game.load(data).ok).toBe(true);
    });
    click(player.screen, 'An apple, please');
    if (name === 'ended') player.screen.navigate('confirm');
    expect(player.screen.get('dialogue').view.entries).toEqual(view.entries);
    expect([player.hand.suspended, errors]).toEqual([true, []]);
    expect((await game.save()).data).toEqual(data);
  },
);

test('no listener hears of a load until every part has been swapped', async () => {
  const { data } = await played().game.save();
  const { game, join, inventory, dialogue, interaction, lamp } = createLighthouse();
  join('p1');
  const seen = new Set();
  const look = () => {
    const key = [inventory.count('p1.bag', 'key'), interaction.getTarget('key').consumed];
    seen.add([...key, dialogue.getConversations().length, lamp.state.turns].join());
  };
  for (const source of [game, ...Object.values(game.directors)]) {
    source.observe(look);
    source.subscribe(look);
  }
  game.load(data);
  expect([...seen]).toEqual(['1,true,1,3']);
});

test('a save that a listener asks for mid-click holds the whole click', async () => {
  const { game, join, walk, inventory } = createLighthouse();
  const player = join('p1');
  const asked = [];
  inventory.on('changed', () => asked.push(game.save()));
  walk(player, 'key');
  click(player.screen, 'Pick Up');
  expect(await asked[0]).toEqual(await game.save());
  expect(partOf((await asked[0]).data, 'interaction').data.state.targets).toMatchObject([{ consumed: true }]);
});

test('a load is refused as busy inside a command, and inside another load', async () => {
  const { game, inventory, player } = played();
  const { data } = await game.save();
  const reasons = [];
  for (const name of ['changed', 'loaded']) inventory.on(name, () => reasons.push(game.load(data).reason));
  click(player.screen, 'An apple, please');
  expect(game.load(data).ok).toBe(true);
  expect(reasons).toEqual(['busy', 'busy']);
});

test('a pending command refuses a save, and an autosave waits for it', async () => {
  const { game, player, cutscenes } = played();
  click(player.screen, 'Show me the lamp');
  const order = [];
  const autosave = game.autosave().finally(() => order.push('saved'));
  expect(await game.save()).toMatchObject({ ok: false, reason: 'busy', part: 'dialogue' });
  await new Promise(setImmediate);
  order.push('settled');
  cutscenes[0]();
  expect(await autosave).toEqual(await game.save());
  expect(order).toEqual(['settled', 'saved']);
});

test('an autosave waits for a part that cannot be subscribed to, and asks on each update', async () => {
  let ready = false;
  const saves = createSaves({ lamp: { ...createLamp(), canSave: () => ready } });
  const autosave = saves.autosave();
  await new Promise(setImmediate);
  ready = true;
  saves.update();
  expect((await autosave).data.state.parts).toEqual([{ name: 'lamp', data: { turns: 0 } }]);
});

test.each(['load', 'dispose'])('a save that was asked for before a %s is of the state before it', async (call) => {
  const older = await createLighthouse().game.save();
  const { game } = played();
  const expected = await game.save();
  const asked = game.save();
  game[call](older.data);
  expect(await asked).toEqual(expected);
});

test('a waiting autosave does not save what is loaded over it', async () => {
  const { game, player } = played();
  const { data } = await game.save();
  click(player.screen, 'Show me the lamp');
  const autosave = game.autosave();
  game.load(data);
  expect(await autosave).toMatchObject({ reason: 'busy' });
});

test.each([
  ['wrong-format', undefined, (data) => Object.assign(data, { format: 'other' })],
  ['newer-version', undefined, (data) => Object.assign(data, { version: 2 })],
  ['newer-version', 'signals', (data) => Object.assign(partOf(data, 'signals').data, { version: 99 })],
  ['damaged-save', 'inventory', (data) => Object.assign(partOf(data, 'inventory').data, { state: 5 })],
  ['damaged-save', 'lamp', (data) => Object.assign(partOf(data, 'lamp'), { data: 'x' })],
  ['damaged-save', undefined, (data) => data.state.parts.push(data.state.parts[0])],
  ['damaged-save', undefined, (data) => delete partOf(data, 'lamp').data],
])('%s in %s is refused whole', async (reason, part, damage) => {
  const data = structuredClone((await played().game.save()).data);
  damage(data);
  const { game } = createLighthouse();
  const before = await game.save();
  const result = game.load(data);
  expect([result.reason, result.part]).toEqual([reason, part]);
  expect(await game.save()).toEqual(before);
});

test('a part that this build does not know is kept, until a save without it is loaded', async () => {
  const mod = createLamp();
  mod.state.turns = 9;
  const { data } = await played({ parts: { ['__proto__']: mod } }).game.save();
  const { game } = createLighthouse();
  const plain = await game.save();
  expect(game.load(data).report.keptAside).toEqual(['__proto__']);
  expect((await game.save()).data).toEqual(data);
  game.load(plain.data);
  expect(partOf((await game.save()).data, '__proto__')).toBeUndefined();
});

test('a part that the save lacks goes back to how it was when play began', async () => {
  const { data } = await played().game.save();
  const quests = createLamp();
  const { game } = createLighthouse({ parts: { quests } });
  quests.state.turns = 1;
  game.update(0);
  for (const progress of [5, 6]) {
    quests.state.turns = progress;
    expect(game.load(data).report.missing).toEqual(['quests']);
    expect(quests.state.turns).toBe(1);
  }
});

test('a save shares nothing with a part’s live state', async () => {
  const lamp = createLamp();
  const saves = createSaves({ lamp });
  const { data } = await saves.save();
  lamp.state.turns++;
  saves.load(data);
  lamp.state.turns += 5;
  expect([partOf(data, 'lamp').data.turns, lamp.state.turns]).toEqual([0, 5]);
});

test('a part that cannot be saved is named and reported, and half a part is refused at start-up', async () => {
  const { game, lamp, errors } = createLighthouse();
  lamp.state.turns = Number.NaN;
  expect(await game.save()).toMatchObject({ reason: 'save-failed', message: expect.stringContaining('lamp.turns') });
  expect(errors).toMatchObject([{ code: 'save-failed' }]);
  expect(codeOf(() => createSaves({ quests: { save() {} } }))).toBe('invalid-part');
});

test('a save with any one value changed or removed loads whole, or changes nothing', async () => {
  const { game, errors } = played();
  const { data } = await game.save();
  const mutation = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 9 }),
    fc.option(fc.jsonValue({ maxDepth: 1 })),
  );
  const property = fc.asyncProperty(mutation, async ([steps, value]) => {
    const mutated = structuredClone(data);
    let [holder, key] = [mutated.state, 'parts'];
    for (const step of steps) {
      const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
      if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
    }
    holder[key] = value ?? undefined;
    const before = await game.save();
    const result = game.load(mutated);
    const after = await game.save();
    if (result.ok) expect(game.load(after.data).ok).toBe(true);
    else expect(after).toEqual(before);
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
  expect(errors.filter(({ name }) => name !== 'DirectorError')).toEqual([]);
});

test('a version 1 save opens', () => {
  const data = JSON.parse(readFileSync(new URL('fixtures/game-v1.json', import.meta.url), 'utf8'));
  const { game, join, inventory, interaction, lamp } = createLighthouse();
  const { screen } = join('p1');
  expect(game.load(data).report).toMatchObject({ keptAside: [], missing: [] });
  expect([inventory.count('p1.bag', 'key'), interaction.getTarget('key').consumed]).toEqual([1, true]);
  expect([lamp.state.turns, screen.get('dialogue').view.text]).toEqual([3, 'Evening.']);
});

test('a save that was loaded before the first update is not where play began', async () => {
  const older = (await played().game.save()).data;
  const further = createLamp();
  further.state.turns = 7;
  const newer = (await played({ parts: { quests: further } }).game.save()).data;

  const quests = createLamp();
  const { game } = createLighthouse({ parts: { quests } });
  game.load(newer);
  game.update(0);
  expect(quests.state.turns).toBe(7);
  game.load(older);
  expect(quests.state.turns).toBe(0);
});

test('a save that is asked for just before its player is removed has their conversation', async () => {
  const { game } = played();
  const expected = await game.save();
  const saving = game.save();
  game.removePlayer('p1');
  expect(await saving).toEqual(expected);
  expect(await game.save()).not.toEqual(expected);
});

test('a save that a busy part kept from being hastened is still taken', async () => {
  let busy = true;
  const saves = createSaves({ lamp: { ...createLamp(), canSave: () => !busy } });
  const saving = saves.save();
  saves.hasten();
  busy = false;
  expect((await saving).ok).toBe(true);
});

test('a save that was passed over as damaged does not push out the good one before it', async () => {
  const texts = new Map();
  const store = createSaveStore({
    get: async (_, generation) => texts.get(generation),
    set: async (_, generation, text) => void texts.set(generation, text),
  });
  const lamp = createLamp();
  const saves = createSaves({ lamp });
  const saveAt = (turns) => {
    lamp.state.turns = turns;
    return saves.save(store);
  };
  const turnsIn = (generation) => partOf(JSON.parse(texts.get(generation)), 'lamp').data.turns;
  await saveAt(1);
  await saveAt(2);
  texts.set('current', texts.get('current').replace('"turns":2', '"turns":"x"'));
  expect(await saves.loadFrom(store)).toMatchObject({ ok: true, recovered: true });
  await saveAt(3);
  expect([turnsIn('previous'), turnsIn('current')]).toEqual([1, 3]);
  await saveAt(4);
  expect([turnsIn('previous'), turnsIn('current')]).toEqual([3, 4]);
});

test.each(['save', 'autosave', 'loadFrom'])('%s names a slot that is given with no store', async (call) => {
  await expect(createSaves({})[call]('slot 1')).rejects.toMatchObject({ code: 'invalid-argument' });
});
