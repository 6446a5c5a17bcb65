import assert from 'node:assert/strict';
import { createCrowdedGame, PLAYERS } from '../game/crowded-game.ts';
import { median, type Row, time } from '../measure.ts';

const FRAME_SECONDS = 1 / 60;
const ASYNC_SAMPLES = 61;
const SIZES = [10_000, 100_000];

async function* frames(objects: number): AsyncIterable<Row> {
  const { game, targets, homes } = createCrowdedGame(objects);
  const size = `${objects.toLocaleString('en')} objects, ${PLAYERS} players`;
  const assertPrompts = (): void => {
    for (const { screen, hand } of game.players) {
      assert.equal(screen.getGauge('interaction')?.x, hand.anchor?.x);
      assert.deepEqual(screen.get('interaction')?.view.data, { targetId: hand.focus?.targetId });
    }
  };
  yield await time(`Game frame, idle: ${size}`, () => game.update(FRAME_SECONDS));
  assertPrompts();

  let frame = 0;
  const poses = game.players.map(() => ({ position: { x: 0, y: 0 } }));
  const walk = (): void => {
    frame++;
    for (const [index, { hand }] of game.players.entries()) {
      const pose = poses[index] as (typeof poses)[number];
      // A run at 6 m/s round a circle of the player's own.
      pose.position.x = 40 * (index + 1) + 20 * Math.cos(frame / 200);
      pose.position.y = 40 + 20 * Math.sin(frame / 200);
      hand.setPose(pose);
    }
    game.update(FRAME_SECONDS);
  };
  yield await time(`Game frame, players run: ${size}`, walk);
  yield await time(`Game frame, players run and a tenth of the objects move: ${size}`, () => {
    const drift = Math.sin(frame / 30);
    for (let index = 0; index < objects; index += 10) {
      const { x, y } = homes[index] as (typeof homes)[number];
      targets[index]?.moveTo(x + drift, y);
    }
    walk();
  });
  assertPrompts();
}

async function* clicks(objects: number): AsyncIterable<Row> {
  const { game } = createCrowdedGame(objects);
  const { screen } = game.players[0] as (typeof game.players)[number];
  const click = (presentationId: string): void => {
    const { revision = 0, view } = screen.get(presentationId) ?? {};
    const { id: entryId = '', actionId = '' } = view?.entries?.[0] ?? {};
    screen.submitAction({ presentationId, revision, entryId, actionId });
    assert.ok((screen.get('dialogue') ?? screen.get('interaction'))?.revision !== revision);
  };
  const size = `${objects.toLocaleString('en')} objects`;
  const conversation = (): void => {
    click('interaction');
    click('dialogue');
    click('dialogue');
  };
  yield await time(`Click to new view, over prompt, line and choice: ${size}`, conversation, 3);
  assert.ok(screen.get('interaction') && !screen.input.gameplaySuppressed);
}

async function timeAsync(work: string, run: () => Promise<unknown>): Promise<Row> {
  const samples: number[] = [];
  for (let sample = 0; sample < ASYNC_SAMPLES; sample++) {
    const start = performance.now();
    await run();
    samples.push((performance.now() - start) * 1e6);
  }
  return { work, unit: 'ns', ours: median(samples) };
}

async function* saves(objects: number): AsyncIterable<Row> {
  const { game, targets } = createCrowdedGame(objects);
  const { inventory } = game.directors;
  for (let index = 0; index < objects; index += 10) targets[index]?.setConsumed(true);
  const contents = Array.from({ length: 10 }, () => ({ item: 'key' }));
  for (let index = 0; index < objects / 100; index++)
    inventory.createContainer({ id: `c${index}`, slots: 20, contents });
  const size = `${(objects / 10).toLocaleString('en')} spent objects and as many stacks`;

  const { data } = await game.save();
  yield await timeAsync(`Save the game: ${size}`, () => game.save());
  yield await time(`Load the game: ${size}`, () => assert.ok(game.load(data).ok));
  assert.deepEqual((await game.save()).data, data);
}

/** Times whole frames, clicks, saves and loads through a composed game. There is no peer that does all of this. */
export default async function* game(): AsyncIterable<Row> {
  for (const work of [frames, clicks, saves]) for (const objects of SIZES) yield* work(objects);
}
