import { createLighthouse } from '../game/game';
import { hotReload, story } from '../story/lighthouse.yarnproject';
import type { Session } from './session';

/** Runs the whole game in this page, for one player or two. */
export function openLocalSession(players: readonly string[], seed?: string): Session {
  const { game, party, getWorld, join } = createLighthouse(story, seed);
  hotReload(game.directors.dialogue);
  return {
    seats: players.map(join),
    inspected: game,
    saves: game,
    getWorld,
    getAvatars: () => party.avatars,
    setLanguage(language): void {
      for (const player of players) game.directors.dialogue.setLocale(player, language);
    },
    update: game.update,
    dispose: game.dispose,
  };
}
