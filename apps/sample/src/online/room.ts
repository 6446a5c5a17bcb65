import type { Host, RoomGame } from '@directors/director-bridge/colyseus';
import * as z from 'zod/mini';
import { createLighthouse, type Story } from '../game/game';
import { endingOf } from '../game/quests';
import { poseOf } from '../game/walking';
import { keepLostProperty } from './lost-property';
import { takePose } from './pose';

const languageSchema = z.enum(['en', 'fr']);

/** The same game that a page runs by itself, with its bodies and its world kept in step with a host. */
export async function createRoomGame(story: Story, host: Host): Promise<RoomGame> {
  const { game, party, getWorld, join } = createLighthouse(story);
  keepLostProperty(game);
  const beginning = await game.save();

  party.onRespawn = (avatar) => host.place(avatar.player, poseOf(avatar));
  // Someone who comes back may have left in another room.
  host.on('playerJoined', ({ player }) => party.respawn(player));
  // Each page leaves at the ending, and whoever comes next finds the lamp dark again.
  game.defer(
    host.on('playerLeft', () => {
      if (beginning.ok && game.players.length === 0 && endingOf(getWorld().done)) game.load(beginning.data);
    }),
  );
  host.handle('language', (player, data) => {
    const language = languageSchema.safeParse(data).data;
    return language ? game.directors.dialogue.setLocale(player, language) : { ok: false, reason: 'unknown-language' };
  });

  return {
    ...game,
    addPlayer: join,
    update(dtSeconds): void {
      for (const avatar of party.avatars) {
        const pose = host.getPose(avatar.player);
        if (pose) takePose(avatar, pose);
      }
      game.update(dtSeconds);
      host.share('world', { ...getWorld() });
    },
  };
}
