import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import type { RoomContext, RoomGame } from '@directors/director-bridge/colyseus';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { createInteractionDirector } from '@directors/interaction-director';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createUIDirector } from '@directors/ui-director';

const source = `title: Start
---
<<declare $turns = 0>>
<<set $turns += 1>>
Keeper: That makes {$turns} turns of the lamp.
-> Turn it again
-> Turn it the other way
-> Turn it with the other hand
<<jump Start>>
===
`;

const { program } = compileYarn([{ name: 'lamp.yarn', source }]);

/** A room with five Directors and 20 targets, in which each player is in a conversation that never ends. */
export function createGame({ host }: Pick<RoomContext, 'host'>): RoomGame {
  const directors = {
    ui: createUIDirector(),
    interaction: createInteractionDirector(),
    dialogue: createDialogueDirector({ program, perPlayer: 'all' }),
    inventory: createInventoryDirector({ items: [{ id: 'coin', maxStack: 99 }] }),
    probability: createProbabilityDirector({ seed: 1 }),
  };
  for (let index = 0; index < 20; index++) {
    const options = [{ interactionId: 'Look', slot: 'primary', label: 'Look' } as const];
    directors.interaction.register({ id: `prop-${index}`, position: { x: index * 2, y: 0 }, options });
  }
  host.on('playerJoined', ({ player }) => {
    directors.inventory.createContainer({ id: `${player}.bag`, slots: 20 });
    directors.dialogue.start({ node: 'Start', player });
  });
  return composeDirectors({ directors, plugins: [interactionUI(), dialogueUI()] });
}
