import { createDialogueDirector, type DialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors, type Game } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { inventoryUI } from '@directors/director-bridge/inventory-ui';
import { createInteractionDirector, type InteractionDirector, type Target } from '@directors/interaction-director';
import { createInventoryDirector, type InventoryDirector } from '@directors/inventory-director';
import { createUIDirector, type UIDirector } from '@directors/ui-director';

export const PLAYERS = 4;

const SPACING = 2;
const source = `title: Book
---
Keeper: It was my father's.
-> Put it back
-> Unlock it <<if has_item("key")>>
-> Ask about him
===
`;

interface Directors {
  readonly ui: UIDirector;
  readonly interaction: InteractionDirector;
  readonly dialogue: DialogueDirector;
  readonly inventory: InventoryDirector;
}

/** A game, with its targets and the places where they were put. */
export interface CrowdedGame {
  readonly game: Game<Directors>;
  readonly targets: readonly Target[];
  readonly homes: readonly { readonly x: number; readonly y: number }[];
}

/** A square field of objects, one to each 4 m², in which every player stands before a prompt. */
export function createCrowdedGame(objects: number): CrowdedGame {
  const interaction = createInteractionDirector();
  const inventory = createInventoryDirector({ items: [{ id: 'key' }] });
  const dialogue = createDialogueDirector({ program: compileYarn([{ name: 'book.yarn', source }]).program });
  const game = composeDirectors({
    directors: { ui: createUIDirector(), interaction, dialogue, inventory },
    plugins: [
      interactionUI(),
      dialogueUI(),
      inventoryUI(),
      dialogueInventory(),
      interactionRouting({ discuss: toDialogue({ node: 'Book' }) }),
    ],
    onError(error): never {
      console.error(error);
      process.exit(1);
    },
  });
  const side = Math.ceil(Math.sqrt(objects));
  const homes = Array.from({ length: objects }, (_, i) => ({
    x: (i % side) * SPACING,
    y: Math.floor(i / side) * SPACING,
  }));
  const options = [{ interactionId: 'discuss', slot: 'primary', label: 'Discuss' }] as const;
  const targets = homes.map((position, i) => interaction.register({ id: `o${i}`, position, options }));
  for (let index = 1; index <= PLAYERS; index++) {
    inventory.createContainer({ id: `p${index}.bag`, slots: 20 });
    game.addPlayer(`p${index}`, { mode: 'proximity' }).hand.setPose({ position: { x: 40 * index + 0.3, y: 40.2 } });
  }
  game.update(0);
  return { game, targets, homes };
}
