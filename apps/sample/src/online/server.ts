/// <reference types="node" />
import { serveGame } from '@directors/director-bridge/colyseus';
import { createFileStore } from '@directors/director-bridge/file-store';
import { WALKING_SPEED } from '../game/walking';
import { story } from '../story/lighthouse.yarnproject';
import { createRoomGame } from './room';

// `serveGame` reads REDIS_URL itself. Processes that share rooms must share these saves too.
const { port } = await serveGame({
  port: Number(process.env.PORT ?? 2567),
  site: 'dist/online/site',
  store: createFileStore(process.env.SAVES ?? 'saves'),
  maxPlayers: 4,
  // A little over, so that a player whose steps were held up on the way catches up.
  maxSpeed: WALKING_SPEED * 1.5,
  createGame: ({ host }) => createRoomGame(story, host),
});

console.log(`The lighthouse is open at http://127.0.0.1:${port}/\nEach tab is a player.`);
