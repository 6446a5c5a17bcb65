import assert from 'node:assert/strict';
import { createDialogueDirector, type Program } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory, inventoryDeclarations } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import type { Inspectable } from '@directors/inspector';
import { createInteractionDirector } from '@directors/interaction-director';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createUIDirector } from '@directors/ui-director';

const source = `title: Trader
---
<<declare $sold = 0>>
Trader: That makes {$sold} so far.
-> Haggle #check:haggle
    <<take fish 1>>
    <<set $sold to $sold + 1>>
    Trader: Done.
-> Leave
===
`;
const program = compileYarn([{ name: 'trader.yarn', source }], inventoryDeclarations).program as Program;

const STOPS = ['net', 'trader'];

/** A composed game, and a player who goes round it. */
export interface Playthrough {
  readonly game: Inspectable & { save(): Promise<unknown> };
  /** Fetches a fish and sells it: five inputs. */
  lap(): void;
}

/** A harbour in which each walk between two stops takes this many frames. */
export function createPlaythrough(framesOfWalking: number): Playthrough {
  const directors = {
    ui: createUIDirector(),
    interaction: createInteractionDirector(),
    dialogue: createDialogueDirector({ program }),
    inventory: createInventoryDirector({ items: [{ id: 'fish' }] }),
    probability: createProbabilityDirector({
      seed: 1,
      checks: { haggle: { dice: '1d20', difficulty: 11, retry: 'always' } },
    }),
  };
  const routes = { net: toInventory({ container: 'p1.bag', item: 'fish' }), trader: toDialogue({ node: 'Trader' }) };
  const plugins = [
    interactionUI(),
    dialogueUI(),
    dialogueInventory(),
    dialogueProbability(),
    interactionRouting(routes),
  ];
  const game = composeDirectors({ directors, plugins });
  directors.inventory.createContainer({ id: 'p1.bag', slots: 20 });
  for (const [index, id] of STOPS.entries()) {
    const options = [{ interactionId: id, slot: 'primary', label: id } as const];
    directors.interaction.register({ id, position: { x: index * 10, y: 0 }, range: 2, options });
  }
  const { screen, hand } = game.addPlayer('p1', { mode: 'proximity' });

  function walk(from: number, to: number): void {
    for (let frame = 1; frame <= framesOfWalking; frame++) {
      hand.setPose({ position: { x: from + ((to - from) * frame) / framesOfWalking, y: 1 } });
      game.update(1 / 60);
    }
    assert(hand.press('primary').ok);
  }

  return {
    game,
    lap(): void {
      walk(10, 0);
      walk(0, 10);
      for (let step = 0; step < 3; step++) assert(screen.navigate('confirm'));
    },
  };
}
