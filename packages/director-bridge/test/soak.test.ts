import { inventoryPanels } from '@directors/director-bridge/inventory-ui';
import { createProbabilityDirector } from '@directors/probability-director';
import { expect, test } from 'vitest';
import { COINS, createLighthouse, PLACES, TREE_APPLES } from './support/lighthouse';

const STEPS = 100_000;
const PLAYERS = ['p1', 'p2'];

function randomness(seed) {
  const stream = createProbabilityDirector({ seed }).stream();
  const below = (count) => Math.floor(stream.float() * count);
  return { chance: (odds) => stream.float() < odds, pick: (list) => list[below(list.length)] };
}

function start() {
  const world = createLighthouse();
  for (const player of PLAYERS) world.walk(world.join(player), 'nowhere');
  return world;
}

function clickAny(screen, presentationId, random) {
  const shown = screen.get(presentationId);
  const entry = random.pick(shown?.view.entries ?? []);
  if (entry)
    screen.submitAction({ presentationId, revision: shown.revision, entryId: entry.id, actionId: entry.actionId });
}

/** Each gesture is whole, because a hold, a pose and an open panel are rightly not in a save. */
function gesture(world, random) {
  const { game, cutscenes } = world;
  const player = game.getPlayer(random.pick(PLAYERS));
  const { screen, hand } = player;
  if (random.chance(0.3)) game.update(0.1);
  else if (random.chance(0.2)) cutscenes.shift()?.();
  else if (screen.get('dialogue')) {
    if (random.chance(0.03)) screen.navigate('cancel');
    else if (random.chance(0.2)) hand.press('primary');
    else clickAny(screen, 'dialogue', random);
  } else {
    const place = random.pick(Object.keys(PLACES));
    if ((place === 'chest' || place === 'shop') && random.chance(0.85)) return;
    world.walk(player, place);
    if (random.chance(0.1)) hand.setPose({ position: { x: PLACES.nowhere, y: 0 } });
    if (random.chance(0.5)) hand.press('primary');
    else clickAny(screen, 'interaction', random);
    while (hand.hold && random.chance(0.8)) game.update(0.1);
    hand.cancelHold();
    while (screen.get('inventory:container') && random.chance(0.6)) {
      clickAny(screen, random.pick(['inventory:container', 'inventory:bag']), random);
    }
    inventoryPanels(screen).close();
  }
}

function assertInputFree({ game, dialogue }, step) {
  for (const { player, screen, hand } of game.players) {
    const talking = dialogue.getConversations(player).length > 0;
    const state = [screen.input.gameplaySuppressed, hand.suspended, screen.get('dialogue') !== undefined];
    if (state.some((flag) => flag !== talking)) expect.fail(`Step ${step}: ${player} is ${state}, talking ${talking}.`);
  }
}

function assertItemsConserved({ inventory, interaction, dialogue }) {
  const total = (item) =>
    inventory.getSnapshot().containers.reduce((sum, { id }) => sum + inventory.count(id, item), 0);
  const picked = TREE_APPLES - interaction.getTarget('tree').usesLeft('Tree.Pick');
  expect([total('coin'), total('apple'), total('key')]).toEqual([
    COINS,
    picked + dialogue.getVariable('$apples'),
    Number(interaction.getTarget('key').consumed),
  ]);
}

/** Loads into a new game, which is half of the time in the middle of something else, and inside a listener. */
function handOver(data, random) {
  const world = start();
  const results = [];
  const load = () => results.push(world.game.load(JSON.parse(JSON.stringify(data))));
  if (random.chance(0.5)) load();
  else {
    const { screen } = world.game.getPlayer('p1');
    const [source, name] = random.pick([
      [world.interaction, 'focusChanged'],
      [world.interaction, 'interacted'],
      [screen, 'actionAccepted'],
    ]);
    const stop = source.on(name, () => {
      if (name === 'actionAccepted' && !screen.get('dialogue')) return;
      stop();
      load();
    });
    world.walk(world.game.getPlayer('p1'), 'keeper');
    if (results.length === 0) clickAny(screen, 'interaction', random);
  }
  expect(results.map(({ ok }) => ok)).toEqual([true]);
  return world;
}

/** Makes a gesture, and says whether it settled a command, which then goes on in a microtask. */
function settles(world, random) {
  const pending = world.cutscenes.length;
  gesture(world, random);
  return world.cutscenes.length < pending;
}

/** Makes a gesture while a listener asks for a save, and moves to a new game unless that is refused. */
async function interrupt(world, random, luck, tally) {
  const { game } = world;
  const saves = [];
  const stop = luck.pick(Object.values(game.directors)).observe(() => saves.push(game.save()));
  if (settles(world, random)) await new Promise(setImmediate);
  stop();
  if (saves.length > 0) tally.fromListeners++;
  const saved = await (saves.at(-1) ?? game.save());
  if (!saved.ok) {
    tally.busy++;
    return world;
  }
  game.dispose();
  expect(world.errors).toEqual([]);
  const next = handOver(saved.data, luck);
  assertItemsConserved(next);
  tally.loads++;
  tally.midConversation += next.dialogue.getConversations().length;
  return next;
}

async function play(oddsOfInterruption) {
  const random = randomness('steps');
  const luck = randomness('interruptions');
  const tally = { loads: 0, fromListeners: 0, midConversation: 0, busy: 0 };
  let world = start();
  for (let step = 1; step <= STEPS; step++) {
    // Session ids never rewind, so the game that is loaded over must not have had more conversations than the save.
    if (step > 100 && luck.chance(oddsOfInterruption)) world = await interrupt(world, random, luck, tally);
    else if (settles(world, random)) await new Promise(setImmediate);
    assertInputFree(world, step);
    if (step % 500 === 0) assertItemsConserved(world);
  }
  for (const settle of world.cutscenes) settle();
  const { data } = await world.game.autosave();
  expect(world.errors).toEqual([]);
  return { data, tally, world };
}

test('100,000 random steps end in the same state with saves and loads as without', async () => {
  const straight = await play(0);
  const interrupted = await play(0.004);

  expect(interrupted.data).toEqual(straight.data);
  for (const [what, count] of Object.entries(interrupted.tally)) expect(count, what).toBeGreaterThan(10);
  expect(straight.world.lamp.state.turns).toBeGreaterThan(100);
  expect(straight.world.dialogue.getVariable('$doors')).toBeGreaterThan(100);
  expect(straight.world.inventory.count('shop', 'coin')).not.toBe(COINS / 4);
});
