import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { inventoryUI, toggleBag } from '@directors/director-bridge/inventory-ui';
import { probabilityUI } from '@directors/director-bridge/probability-ui';
import { createInteractionDirector } from '@directors/interaction-director';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createUIDirector } from '@directors/ui-director';

const source = `title: Keeper
---
<<declare $secret_password = "secret-swordfish">>
<<declare $gifts = 0>>
Keeper: Evening. #line:evening #secret_tag
-> An apple, please
    <<give apple>>
    <<set $gifts += 1>>
    Keeper: That makes {$gifts}.
-> The secret hidden choice <<if $secret_password == "other">>
    Keeper: A secret line.
-> Force the door #check:door
    Keeper: Careful.
-> Show me the lamp
    <<cutscene>>
===
`;

const { program } = compileYarn([{ name: 'keeper.yarn', source }]);

/** Each target stands at its own x, out of reach of the others. */
export const PLACES = { keeper: 0, crank: 10, gem: 20, nowhere: 30 };
export const SEED = 918273645;
export const HOSTING = { maxSpeed: 100, spawn: { position: { x: 0, y: 1 } }, playerSettings: { mode: 'proximity' } };

const OPTIONS = {
  keeper: [
    { interactionId: 'Keeper.Talk', slot: 'primary', label: 'Talk', data: 'secret-option-data' },
    { interactionId: 'Keeper.Wave', label: 'Wave' },
  ],
  crank: [{ interactionId: 'Crank.Turn', slot: 'primary', label: 'Turn', hold: 1 }],
  gem: [{ interactionId: 'Gem.Take', slot: 'primary', label: 'Take', consumesTarget: true }],
};

/** A whole game for any number of players, as a server composes it. */
export function createOnlineGame({ host, onError, dialogueOptions = {} }) {
  const inventory = createInventoryDirector({ items: [{ id: 'apple', maxStack: 99 }, { id: 'ruby' }] });
  const interaction = createInteractionDirector({ onError });
  const directors = {
    ui: createUIDirector({ onError }),
    interaction,
    inventory,
    dialogue: createDialogueDirector({ program, commands: { cutscene: () => new Promise(() => {}) }, onError }),
    probability: createProbabilityDirector({ seed: SEED, checks: { door: { dice: '2d6', difficulty: 7 } } }),
  };
  for (const [id, options] of Object.entries(OPTIONS)) {
    const onPresence = (present) => host.share(id, present);
    interaction.register({ id, position: { x: PLACES[id], y: 0 }, options, onPresence, data: 'secret-target-data' });
  }
  const bags = {
    name: 'bags',
    requires: ['inventory'],
    scope: 'player',
    connect({ player }) {
      if (!inventory.getContainer(`${player}.bag`)) inventory.createContainer({ id: `${player}.bag`, slots: 4 });
      return () => {};
    },
  };
  const game = composeDirectors({
    directors,
    onError,
    plugins: [
      bags,
      interactionUI(),
      dialogueUI({
        ...dialogueOptions,
        onVoice: (cue) => host.cue(cue.player, 'voice', cue, { revision: cue.revision }),
      }),
      inventoryUI(),
      probabilityUI(),
      dialogueInventory(),
      dialogueProbability(),
      interactionRouting({
        'Keeper.Talk': toDialogue({ node: 'Keeper', participants: { Keeper: 'keeper' } }),
        'Keeper.Wave': ({ player }) => void host.cue(player, 'waved'),
        'Crank.Turn': ({ player }) => void host.cue(player, 'turned'),
        'Gem.Take': toInventory(({ player }) => ({ container: `${player}.bag`, item: 'ruby' })),
      }),
    ],
  });
  host.handle('toggle-bag', (player) => toggleBag(game.getPlayer(player).screen));
  return game;
}

const labelOf = ({ label }) => label.fallback ?? label;

/** The labels of a presentation's entries. */
export const labels = (screen, id) => screen.get(id)?.view.entries?.map(labelOf);

/** Clicks the entry with this label. */
export function click(screen, label) {
  for (const { id: presentationId, revision, view } of screen.getSnapshot().presentations) {
    const entry = view.entries?.find((one) => labelOf(one) === label);
    if (entry) return screen.submitAction({ presentationId, revision, entryId: entry.id, actionId: entry.actionId });
  }
  throw new Error(`No entry is labelled "${label}".`);
}
