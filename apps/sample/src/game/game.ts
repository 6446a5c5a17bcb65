import { createDialogueDirector, type DialogueDirector, type DialogueOptions } from '@directors/dialogue-director';
import { composeDirectors, type Game, type Player } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { interactionUI } from '@directors/director-bridge/interaction-ui';
import { inventoryUI } from '@directors/director-bridge/inventory-ui';
import { probabilityUI } from '@directors/director-bridge/probability-ui';
import { createInteractionDirector, type InteractionDirector } from '@directors/interaction-director';
import type { InventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector, type ProbabilityDirector } from '@directors/probability-director';
import type { UIDirector } from '@directors/ui-director';
import { routes, targetOf } from './interactions';
import { announce, createInterface } from './interface';
import { createInventory, outfit } from './items';
import { CHECKS, equipmentBonus, STORES } from './luck';
import { Party } from './party';
import { questUI } from './quest-ui';
import { createQuestLog, createSignals, type QuestLog, type Signals, type Step } from './quests';
import { poseOf } from './walking';
import { type Avatar, isPresent, LAYOUTS, type World } from './world';

/** The compiled scripts and their translations. */
export type Story = Pick<DialogueOptions, 'program' | 'baseLocale' | 'locales'>;

/** The game's Directors: the framework's six, and one of its own. */
export interface Directors {
  readonly ui: UIDirector;
  readonly interaction: InteractionDirector;
  readonly dialogue: DialogueDirector;
  readonly inventory: InventoryDirector;
  readonly probability: ProbabilityDirector;
  readonly signals: Signals;
  readonly quests: QuestLog;
}

/** One playthrough. It needs no DOM and no engine. */
export interface Lighthouse {
  readonly game: Game<Directors>;
  readonly party: Party;
  /** What a renderer is to draw. */
  getWorld(): World;
  /** Adds a player, with a bag and a body. Move the body with `walk`. */
  join(player: string): Player<Directors> & { readonly avatar: Avatar };
}

function createDirectors(story: Story, party: Party, seed?: string): Directors {
  const signals = createSignals();
  const quests = createQuestLog(signals);
  const probability = createProbabilityDirector({
    seed,
    checks: CHECKS,
    tables: { stores: STORES },
    modifiers: ({ skill }, player) => equipmentBonus(inventory, player, skill),
  });
  const loot = probability.draw('stores');
  const inventory = createInventory(loot.ok ? loot.drops : []);
  const dialogue = createDialogueDirector({
    ...story,
    functions: { done: (_, step: Step) => quests.isDone(step) },
    commands: { respawn: ({ player }) => party.respawn(player) },
  });
  inventory.on('changed', ({ changes }) => {
    for (const { item, to } of changes) if (to?.endsWith('.bag')) signals.publish('item.found', item);
  });
  quests.subscribe(dialogue.refresh);
  return {
    ui: createInterface(),
    interaction: createInteractionDirector(),
    dialogue,
    inventory,
    probability,
    signals,
    quests,
  };
}

/** Opening a scope closes the last of its name, so the old room leaves no target and no listener behind. */
function openScene(game: Game<Directors>, getWorld: () => World): void {
  const { interaction, quests } = game.directors;
  game.openScope('scene', (scope) => {
    for (const prop of LAYOUTS[getWorld().scene].props) {
      const definition = targetOf(prop, game.directors);
      if (!definition) continue;
      const target = scope.own(interaction.register(definition));
      const follow = (): void => target.setEnabled(isPresent(prop, getWorld()));
      scope.defer(quests.subscribe(follow));
      follow();
    }
  });
}

/** Starts a playthrough. The same seed gives the same dice and the same loot. */
export function createLighthouse(story: Story, seed?: string): Lighthouse {
  const party = new Party();
  const directors = createDirectors(story, party, seed);
  const game = composeDirectors({
    directors,
    parts: { place: party.place, party },
    plugins: [
      interactionUI(),
      interactionRouting(routes(directors, party)),
      dialogueUI({ portraits: { Nan: 'nan', Pike: 'pike', Elias: 'elias' } }),
      dialogueInventory(),
      dialogueProbability(),
      dialogueSignals({ allow: ['story.reached'] }),
      inventoryUI(),
      probabilityUI(),
      questUI,
    ],
  });

  let world: World = { scene: party.scene, done: [] };
  function getWorld(): World {
    const { done } = directors.quests.getSnapshot();
    if (world.scene !== party.scene || world.done !== done) world = { scene: party.scene, done };
    return world;
  }

  openScene(game, getWorld);
  game.defer(
    party.place.subscribe(() => {
      openScene(game, getWorld);
      for (const { screen } of game.players) announce(screen, party.scene);
    }),
  );

  return {
    game,
    party,
    getWorld,
    join(id): ReturnType<Lighthouse['join']> {
      outfit(directors.inventory, id);
      const player = game.addPlayer(id, { mode: 'proximity' });
      const avatar = party.join(id);
      player.defer(() => party.leave(id));
      const follow = (): void => player.hand.setPose(poseOf(avatar));
      player.onUpdate(follow);
      player.defer(game.on('loaded', follow));
      player.screen.on('modalClosed', ({ modalId }) => modalId === 'intro' && announce(player.screen, party.scene));
      return { ...player, avatar };
    },
  };
}
