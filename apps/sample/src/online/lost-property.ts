import type { Game } from '@directors/director-bridge/container';
import type { Directors } from '../game/game';
import type { ItemId } from '../game/items';

const LOST = 'lost-property';
/** There is one of each, and the story cannot be finished without them. */
const NEEDED: readonly ItemId[] = ['crowbar', 'flannel', 'oil', 'wick'];

/** Keeps what the story needs from leaving with a player. It goes to the first who is here and has room for it. */
export function keepLostProperty(game: Game<Directors>): void {
  const { inventory } = game.directors;
  const pass = (from: string, to: string): void => {
    for (const item of NEEDED) if (inventory.has(from, item)) inventory.transfer({ from, to, item, quantity: 1 });
  };
  inventory.createContainer({ id: LOST });
  game.on('playerRemoved', ({ player }) => {
    for (const container of ['bag', 'equipment']) pass(`${player}.${container}`, LOST);
  });
  game.onUpdate(() => {
    for (const { player } of game.players) pass(LOST, `${player}.bag`);
  });
}
