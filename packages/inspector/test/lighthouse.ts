import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory, inventoryDeclarations } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { createInteractionDirector } from '@directors/interaction-director';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createSignalBus } from '@directors/signal-bus';
import { createUIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';

const SCRIPT = `title: Keeper
---
<<declare $trust = 0>>
<<declare $lamp_lit = false>>
<<declare $name = "stranger">>
Keeper: The lamp has been dark for three nights, {$name}.
-> Let me mend it. #check:mend
    <<set $trust to $trust + 1>>
    <<give oil 2>>
    <<signal quest.updated id lamp>>
    Keeper: Then take the oil, and mind the stairs.
-> I found your key. <<if has_item("key")>>
    Keeper: So you did.
-> Who put it out? <<if $trust >= 3>> #locked
    Keeper: The sea did.
===
`;

const { program } = compileYarn([{ name: 'keeper.yarn', source: SCRIPT }], inventoryDeclarations);

const TARGETS = [
  ['keeper', 0, -1.6, 'Interaction.Keeper.Talk', 'Talk'],
  ['coins', 0.5, -2.4, 'Interaction.Item.Pickup', 'Take'],
  ['anchor', -2, -0.8, 'Interaction.Anchor.Lift', 'Lift'],
  ['logbook', 1.8, 1.2, 'Interaction.Object.Inspect', 'Read'],
  ['door', -2.6, -3.2, 'Interaction.Object.Inspect', 'Look'],
] as const;

/** A Director that a game wrote itself, with the three calls and no kit. */
export function ownDirector<State>(state: State) {
  const observers = new Set<(name: string, payload: unknown) => void>();
  const subscribers = new Set<() => void>();
  const add =
    <T>(set: Set<T>) =>
    (listener: T) => {
      set.add(listener);
      return () => void set.delete(listener);
    };
  return {
    getSnapshot: () => state,
    observe: add(observers),
    subscribe: add(subscribers),
    listeners: () => observers.size + subscribers.size,
    raise(name: string, payload?: unknown) {
      for (const observer of observers) observer(name, payload);
      for (const subscriber of subscribers) subscriber();
    },
  };
}

/** A small game on every Director, with two players. */
export function lighthouse(seed = 7) {
  const directors = {
    ui: createUIDirector({ surfaces: { status: { layer: 'hud' } } }),
    interaction: createInteractionDirector(),
    dialogue: createDialogueDirector({ program: program! }),
    inventory: createInventoryDirector({
      items: [
        { id: 'coin', maxStack: 99, weight: 0.01 },
        { id: 'oil', maxStack: 99, weight: 0.25 },
        { id: 'key' },
        { id: 'anchor', weight: 80 },
      ],
    }),
    probability: createProbabilityDirector({
      seed,
      checks: { mend: { dice: '2d6', skill: 'tinker', difficulty: 9, retry: 'always' } },
      tables: { wreck: [{ item: 'coin', quantity: '2d6' }] },
      modifiers: () => [{ label: 'Tinker', value: 2 }],
    }),
    signals: createSignalBus({ signals: { 'quest.updated': z.object({ id: z.string() }), 'door.opened': null } }),
    quests: ownDirector({ active: [{ id: 'lamp', step: 2, title: 'Light the lamp' }], done: ['arrive'] }),
  };
  const game = composeDirectors({
    directors,
    plugins: [
      interactionUI(),
      dialogueUI(),
      dialogueInventory(),
      dialogueProbability(),
      dialogueSignals({ allow: ['quest.*'] }),
      interactionRouting({
        'Interaction.Keeper.Talk': toDialogue({ node: 'Keeper' }),
        'Interaction.Item.Pickup': toInventory(({ player }) => ({
          container: `${player}.bag`,
          item: 'coin',
          quantity: 5,
        })),
        'Interaction.Anchor.Lift': toInventory(({ player }) => ({ container: `${player}.bag`, item: 'anchor' })),
        'Interaction.Object.Inspect': () => directors.probability.roll('4d6kh3', { stream: 'notice' }),
      }),
    ],
  });
  directors.signals.listen('quest.*', (quest) => directors.quests.raise('advanced', quest));
  for (const [id, x, z, interactionId, label] of TARGETS) {
    const options = [{ interactionId, slot: 'primary' as const, label }];
    directors.interaction.register({ id, position: { x, y: 0, z }, radius: 0.3, range: 3, options });
  }
  const [{ screen, hand }, second] = ['p1', 'p2'].map((id) => {
    directors.inventory.createContainer({ id: `${id}.bag`, slots: 12, maxWeight: 30 });
    return game.addPlayer(id, { mode: 'view-center' });
  }) as [ReturnType<typeof game.addPlayer>, ReturnType<typeof game.addPlayer>];
  hand.setPose({ position: { x: 0, y: 0, z: 0 }, forward: { x: 0, y: 0, z: -1 } });
  game.update(0.016);

  /** Clicks the first entry that is on offer for this action. */
  function click(actionId: string) {
    for (const { id, revision, view } of screen.getSnapshot().presentations) {
      const entry = view.entries?.find((offered) => offered.actionId === actionId);
      if (entry) return screen.submitAction({ presentationId: id, revision, entryId: entry.id, actionId });
    }
    throw new Error(`Nothing offers "${actionId}".`);
  }

  const use = (targetId: string) => hand.request({ targetId, slot: 'primary' });

  /** Uses each thing in the room, and stops at the keeper's choices. */
  function explore() {
    for (const target of ['coins', 'anchor', 'logbook']) use(target);
    directors.probability.draw('wreck', { actor: 'p1' });
    game.update(0.016);
    click('interact');
    click('advance');
  }

  /** One visit to the keeper, from end to end. */
  function visit() {
    explore();
    click('choose');
    click('advance');
  }

  return { ...directors, game, screen, hand, second, click, use, explore, visit };
}
