import assert from 'node:assert/strict';
import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { DIALOGUE_ID, dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { INVENTORY_IDS, inventoryPanels, inventoryUI } from '@directors/director-bridge/inventory-ui';
import { createInventoryDirector } from '@directors/inventory-director';
import { createUIDirector } from '@directors/ui-director';
import { type Row, time } from '../measure.ts';

function onError(error: unknown): never {
  throw error;
}

/** One of many players confirms their way round a loop of three lines and a set of choices. */
async function dialogueClick(choices: number, players: number): Promise<Row> {
  const options = Array.from({ length: choices }, (_, index) => `-> Answer ${index}.`).join('\n');
  const source = `title: Start
---
<<declare $laps = 0>>
Keeper: You are back.
Keeper: That makes {$laps} times.
Keeper: [b]Well?[/b]
${options}
<<set $laps += 1>>
<<jump Start>>
===`;
  const dialogue = createDialogueDirector({ program: compileYarn([{ name: 'loop.yarn', source }]).program });
  const game = composeDirectors({ directors: { ui: createUIDirector(), dialogue }, plugins: [dialogueUI()], onError });
  const { screen } = game.addPlayer('p0');
  for (let index = 1; index < players; index++) game.addPlayer(`p${index}`);
  for (const { player } of game.players) dialogue.start({ node: 'Start', player });
  const lap = (): unknown => {
    for (let click = 0; click < 4; click++) screen.navigate('confirm');
    return screen.get(DIALOGUE_ID);
  };
  lap();
  assert.equal(dialogue.getVariable('$laps'), 1);
  return time(`Dialogue click to new view: ${choices} choices, ${players} in the game`, lap, 4);
}

/** A player drags a stack to a free slot and back, in a bag that is four fifths full, beside their equipment. */
async function bagMove(slots: number, players: number): Promise<Row> {
  const items = Array.from({ length: slots * 0.8 }, (_, index) => ({
    id: `item-${index}`,
    description: 'Found on the shore.',
    maxStack: 9,
    weight: 0.1,
    tags: index % 10 === 0 ? ['hat'] : [],
  }));
  const inventory = createInventoryDirector({ items });
  const game = composeDirectors({
    directors: { ui: createUIDirector(), inventory },
    plugins: [inventoryUI()],
    onError,
  });
  const contents = items.map(({ id }) => ({ item: id, quantity: 5 }));
  inventory.createContainer({ id: 'p0.bag', slots, maxWeight: slots, contents });
  inventory.createContainer({ id: 'p0.equipment', slots: [{ id: 'head', accepts: ['hat'] }] });
  const { screen } = game.addPlayer('p0');
  for (let index = 1; index < players; index++) game.addPlayer(`p${index}`);
  inventoryPanels(screen).openBag();
  const drag = (from: number, to: number): void => {
    screen.startDrag({ presentationId: INVENTORY_IDS.bag, entryId: `slot:${from}` });
    screen.drop({ presentationId: INVENTORY_IDS.bag, entryId: `slot:${to}` });
  };
  drag(0, slots - 1);
  assert.equal(screen.get(INVENTORY_IDS.bag)?.view.entries?.[slots - 1]?.label, 'item-0');
  const thereAndBack = (): unknown => {
    drag(slots - 1, 0);
    drag(0, slots - 1);
    return screen.get(INVENTORY_IDS.bag);
  };
  return time(`Bag drag to new view: ${slots} slots, ${players} in the game`, thereAndBack, 2);
}

/** A player's input through the UI, an adapter and a Director, and back to the screen. */
export default async function* adapters(): AsyncIterable<Row> {
  yield await dialogueClick(3, 1);
  yield await dialogueClick(30, 1);
  yield await dialogueClick(3, 500);
  for (const slots of [10, 100, 1000]) yield await bagMove(slots, 1);
  yield await bagMove(10, 500);
}
