import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { inventoryPanels, inventoryUI } from '@directors/director-bridge/inventory-ui';
import { probabilityUI } from '@directors/director-bridge/probability-ui';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createUIDirector } from '@directors/ui-director';
import { mount } from '@directors/ui-director/dom';

const source = `title: Start
---
Keeper: The oil store has been [b]jammed[/b] since the storm.
-> Put your shoulder to the door. #check:door
    <<give oil 2>>
    Keeper: Have a look at what is left.
    <<open_container shop>>
-> Unlock it. <<if has_item("key")>> #locked
-> Leave it.
Keeper: Mind the stairs.
===`;

const inventory = createInventoryDirector({
  items: [
    { id: 'coin', name: 'Coins', icon: '◉', maxStack: 99, weight: 0.01 },
    { id: 'oil', name: 'Lamp oil', icon: '⚱', maxStack: 9, weight: 0.5, value: 4, description: 'Burns for a night.' },
    { id: 'key', name: '<img src=x onerror=alert(1)>' },
    { id: 'hat', name: "Sou'wester", icon: '☂', tags: ['head'], stats: { warmth: 2 }, value: 9 },
    { id: 'hook', name: 'Boat hook', icon: '⚓', tags: ['hand'], size: { width: 1, height: 3 }, weight: 2, value: 12 },
    { id: 'rag', name: 'Rag', icon: '▧', maxStack: 9, value: 1 },
    { id: 'torch', name: 'Torch', icon: '☼', description: 'Lights the cellar.' },
  ],
  recipes: [
    { id: 'torch', inputs: [{ item: 'rag', quantity: 2 }, { item: 'oil' }], outputs: [{ item: 'torch' }] },
    { id: 'hat', inputs: [{ item: 'rag', quantity: 6 }], tools: [{ item: 'hook' }], outputs: [{ item: 'hat' }] },
  ],
});
const lots = (amounts) => Object.entries(amounts).map(([item, quantity]) => ({ item, quantity }));
const grid = { width: 6, height: 4 };
inventory.createContainer({ id: 'p1.bag', grid, maxWeight: 12, contents: lots({ coin: 30, hook: 1, hat: 1, rag: 3 }) });
const slots = ['Head', 'Body', 'Hand'].map((name) => ({ name, accepts: [name.toLowerCase()] }));
inventory.createContainer({ id: 'p1.equipment', slots });
inventory.createContainer({ id: 'chest', name: 'Sea chest', slots: 10, contents: lots({ key: 1, rag: 2, oil: 1 }) });
inventory.createContainer({ id: 'shop', vendor: { currency: 'coin' }, contents: lots({ oil: 5, hat: 1, coin: 20 }) });

const dialogue = createDialogueDirector({ program: compileYarn([{ name: 'keeper.yarn', source }]).program });
const probability = createProbabilityDirector({
  seed: 3,
  checks: { door: { dice: '2d6', label: 'Strength', difficulty: 9 } },
  modifiers: () => [{ label: 'Boat hook', value: 2 }],
});
const game = composeDirectors({
  directors: { ui: createUIDirector({ baseline: { cursor: 'show' } }), dialogue, inventory, probability },
  plugins: [
    dialogueUI({ portraits: { Keeper: '☺' } }),
    dialogueProbability(),
    dialogueInventory(),
    inventoryUI(),
    probabilityUI(),
  ],
});
const { screen } = game.addPlayer('p1');
mount(screen, { root: document.body, textSpeed: Infinity });
Object.assign(window, { game, dialogue, inventory, panels: inventoryPanels(screen) });
