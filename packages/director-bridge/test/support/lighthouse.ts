import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { inventoryUI, toContainer } from '@directors/director-bridge/inventory-ui';
import { probabilityUI } from '@directors/director-bridge/probability-ui';
import { createInteractionDirector } from '@directors/interaction-director';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createSignalBus } from '@directors/signal-bus';
import { createUIDirector } from '@directors/ui-director';

const source = `title: Keeper
---
<<declare $apples = 0>>
<<declare $doors = 0>>
Keeper: Evening. #line:evening
-> An apple, please
    <<give apple>>
    <<set $apples += 1>>
    Keeper: That makes {item_count("apple")}.
-> Have one back <<if has_item("apple")>>
    <<take apple>>
    <<set $apples -= 1>>
-> Force the door #check:door
    <<if check_passed("door")>>
        <<set $doors += dice(6)>>
        <<signal door.opened>>
        Keeper: Well done.
    <<endif>>
-> Wait a moment
    <<wait 0.3>>
    Keeper: Still here?
-> Show me the lamp
    <<cutscene>>
    => Keeper: Bright.
    => Keeper: Hot.
===
title: Lever
mode: headless
---
<<set $doors += 1>>
===
`;

const { program } = compileYarn([{ name: 'keeper.yarn', source }]);

/** Each target stands at its own x, out of reach of the others. */
export const PLACES = { keeper: 0, key: 10, tree: 20, crank: 30, lever: 40, chest: 50, shop: 60, nowhere: 70 };
export const COINS = 240;
export const TREE_APPLES = 2000;

const OPTIONS = {
  keeper: { interactionId: 'Keeper.Talk', label: 'Talk' },
  key: { interactionId: 'Key.Take', label: 'Pick Up', consumesTarget: true },
  tree: { interactionId: 'Tree.Pick', label: 'Pick', uses: TREE_APPLES, cooldown: 0.5 },
  crank: { interactionId: 'Crank.Turn', label: 'Turn', hold: 0.15 },
  lever: { interactionId: 'Lever.Pull', label: 'Pull' },
  chest: { interactionId: 'Chest.Open', label: 'Open' },
  shop: { interactionId: 'Shop.Open', label: 'Trade' },
};

function createInventory() {
  const inventory = createInventoryDirector({
    items: [{ id: 'coin', maxStack: 99 }, { id: 'apple', maxStack: 9, value: 2 }, { id: 'key' }],
  });
  const contents = [{ item: 'coin', quantity: COINS / 4 }];
  for (const id of ['p1.bag', 'p2.bag']) inventory.createContainer({ id, slots: 4, contents });
  inventory.createContainer({ id: 'chest', slots: 4, contents });
  inventory.createContainer({ id: 'shop', slots: 4, contents, vendor: { currency: 'coin' } });
  return inventory;
}

/** A part of the game's own, which hands out and takes in its live state, as hurried code does. */
export function createLamp() {
  const lamp = {
    state: { turns: 0 },
    save: () => lamp.state,
    prepareLoad(data) {
      if (typeof data?.turns !== 'number') return { ok: false, message: 'turns is not a number' };
      return {
        ok: true,
        commit() {
          lamp.state = data;
        },
      };
    },
  };
  return lamp;
}

/** A game with every Director and every adapter. `cutscenes` holds the calls that settle its pending commands. */
export function createLighthouse({ parts = {}, wrap = (director) => director } = {}) {
  const errors = [];
  const onError = (error) => errors.push(error);
  const cutscenes = [];
  const lamp = createLamp();
  const commands = { cutscene: () => new Promise((resolve) => cutscenes.push(resolve)) };
  const directors = {
    ui: wrap(createUIDirector({ onError })),
    interaction: wrap(createInteractionDirector({ onError })),
    dialogue: wrap(createDialogueDirector({ program, commands, historyLimit: 5, onError })),
    inventory: wrap(createInventory()),
    probability: wrap(
      createProbabilityDirector({ seed: 7, checks: { door: { dice: '2d6', difficulty: 7 } }, onError }),
    ),
    signals: wrap(createSignalBus({ signals: { 'door.opened': { payload: null, retain: true } }, onError })),
  };
  for (const [id, option] of Object.entries(OPTIONS)) {
    directors.interaction.register({
      id,
      position: { x: PLACES[id], y: 0 },
      options: [{ ...option, slot: 'primary' }],
    });
  }
  const game = composeDirectors({
    directors,
    parts: { lamp, ...parts },
    onError,
    plugins: [
      interactionUI(),
      dialogueUI({ cancelLeaves: true }),
      inventoryUI(),
      probabilityUI(),
      dialogueInventory(),
      dialogueProbability(),
      dialogueSignals({ allow: ['door.opened'] }),
      interactionRouting({
        'Keeper.Talk': toDialogue({ node: 'Keeper', participants: { Keeper: 'keeper' } }),
        'Lever.Pull': toDialogue({ node: 'Lever' }),
        'Key.Take': toInventory(({ player }) => ({ container: `${player}.bag`, item: 'key' })),
        'Tree.Pick': toInventory(({ player }) => ({ container: `${player}.bag`, item: 'apple' })),
        'Crank.Turn': () => lamp.state.turns++,
        'Chest.Open': toContainer(() => ({ container: 'chest' })),
        'Shop.Open': toContainer(() => ({ container: 'shop' })),
      }),
    ],
  });
  const walk = ({ hand }, place) => {
    hand.setPose({ position: { x: PLACES[place], y: 1 } });
    game.update(0);
  };
  return { ...directors, game, lamp, errors, cutscenes, walk, join: (id) => game.addPlayer(id, { mode: 'proximity' }) };
}

/** The action that a click on an entry would submit now. */
export function actionOn(screen, label) {
  for (const { id: presentationId, revision, view } of screen.getSnapshot().presentations) {
    const entry = view.entries?.find((one) => (one.label.fallback ?? one.label) === label);
    if (entry) return { presentationId, revision, entryId: entry.id, actionId: entry.actionId };
  }
  throw new Error(`No entry is labelled "${label}".`);
}

export const click = (screen, label) => screen.submitAction(actionOn(screen, label));

/** Opens the keeper's conversation, and goes on to its choices. */
export function talk({ walk }, player) {
  walk(player, 'keeper');
  click(player.screen, 'Talk');
  player.screen.navigate('confirm');
}
