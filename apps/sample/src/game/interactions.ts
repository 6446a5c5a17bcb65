import { toDialogue } from '@directors/director-bridge/interaction-dialogue';
import { toInventory } from '@directors/director-bridge/interaction-inventory';
import type { Routes } from '@directors/director-bridge/interaction-routing';
import { toContainer, toCrafting } from '@directors/director-bridge/inventory-ui';
import type { OptionDefinition, TargetDefinition } from '@directors/interaction-director';
import { type Phrase, say } from './english';
import type { Directors } from './game';
import type { Party } from './party';
import { CLUES } from './quests';
import type { Prop } from './world';

/** The Yarn node in which each person is talked to. */
const PEOPLE: Readonly<Record<string, string>> = { nan: 'Nan', 'nan-aloft': 'Verdict', pike: 'Pike', elias: 'Elias' };

function option(interactionId: string, label: Phrase, more?: Partial<OptionDefinition>): OptionDefinition {
  return { interactionId, slot: 'primary', label: say(label), ...more };
}

/** What can be done with each kind of prop. A condition gives `true`, or the reason why not. */
function optionsByKind({ inventory, quests }: Directors): Partial<Record<Prop['kind'], OptionDefinition[]>> {
  const { isDone } = quests;
  const talk = option('Interaction.Person.Talk', 'do.talk');
  const inspect = option('Interaction.Object.Inspect', 'do.inspect');
  const alsoInspect: OptionDefinition = { ...inspect, slot: 'secondary' };
  return {
    nan: [talk],
    elias: [talk],
    pike: [talk, option('Interaction.Person.Trade', 'do.trade', { slot: 'secondary' })],
    book: [option('Interaction.Book.Discuss', 'do.discuss')],
    key: [option('Interaction.Item.Pickup', 'do.pickUp', { consumesTarget: true })],
    painting: [inspect],
    cask: [inspect],
    chest: [
      option('Interaction.Chest.Open', 'do.open', { condition: () => isDone('key') || say('needs.key') }),
      alsoInspect,
    ],
    bench: [option('Interaction.Bench.Craft', 'do.craft')],
    door: [option('Interaction.Door.Try', 'do.try')],
    stairs: [option('Interaction.Stairs.Climb', 'do.climb')],
    hatch: [option('Interaction.Stairs.Descend', 'do.descend')],
    lever: [option('Interaction.Lever.Pull', 'do.pull', { uses: 1 })],
    lens: [
      option('Interaction.Lamp.Fit', 'do.fit', {
        uses: 1,
        condition: ({ player }) => inventory.has(`${player}.bag`, 'wick') || say('needs.wick'),
      }),
      alsoInspect,
    ],
    crank: [
      option('Interaction.Lamp.Crank', 'do.wind', {
        hold: 2,
        uses: 1,
        condition() {
          if (!isDone('elias')) return say('needs.keeper');
          if (!isDone('shutters')) return say('needs.shutters');
          return isDone('fitted') || say('needs.wick');
        },
      }),
    ],
    gap: [{ interactionId: 'Interaction.Rail.Fall', label: say('prop.gap'), automatic: true }],
  };
}

/** A prop as a target, unless it is only furniture. */
export function targetOf(
  { id, kind, x, z, radius, height, flat }: Prop,
  directors: Directors,
): TargetDefinition | undefined {
  const options = optionsByKind(directors)[kind];
  return (
    options && {
      id,
      label: say(`prop.${kind}` as Phrase),
      position: { x, y: 0, z },
      anchorOffset: { x: 0, y: height, z: 0 },
      radius,
      range: flat ? 0 : 1,
      options,
    }
  );
}

/** Where each interaction leads: to a Director, or to a function of the game's. */
export function routes({ ui, signals }: Directors, party: Party): Routes {
  return {
    'Interaction.Book.Discuss': toDialogue({ node: 'Logbook' }),
    'Interaction.Item.Pickup': toInventory(({ player, targetId }) => ({ container: `${player}.bag`, item: targetId })),
    'Interaction.Object.Inspect': ({ player, targetId }) => {
      const clue = CLUES.find((name) => name === targetId);
      if (clue) signals.publish('story.reached', clue);
      return ui.getPlayer(player)?.showModal({
        title: say(`prop.${targetId}` as Phrase),
        text: say(`look.${targetId}` as Phrase),
        confirmText: say('do.close'),
      });
    },
    'Interaction.Person.Talk': toDialogue(({ targetId }) => {
      const node = PEOPLE[targetId];
      return node ? { node, participants: { [node]: targetId } } : undefined;
    }),
    'Interaction.Person.Trade': toContainer('pack'),
    'Interaction.Chest.Open': toContainer('chest'),
    'Interaction.Bench.Craft': toCrafting({ title: say('prop.bench') }),
    'Interaction.Door.Try': toDialogue({ node: 'Door', participants: { Door: 'door' } }),
    'Interaction.Stairs.Climb': () => party.travel('lantern'),
    'Interaction.Stairs.Descend': () => party.travel('kitchen'),
    'Interaction.Lever.Pull': toDialogue({ node: 'Lever' }),
    'Interaction.Lamp.Fit': toDialogue({ node: 'Lens' }),
    'Interaction.Lamp.Crank': toDialogue({ node: 'Crank' }),
    'Interaction.Rail.Fall': toDialogue({ node: 'Fall' }),
  };
}
