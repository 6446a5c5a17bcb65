import { serveGame } from '@directors/director-bridge/colyseus';
import { createFileStore } from '@directors/director-bridge/file-store';
import { createOnlineGame, HOSTING } from './online-game.ts';

// One process of the cluster test. It finds Redis by REDIS_URL, as a deployed one does.
const { address } = await serveGame({
  ...HOSTING,
  port: 0,
  saveSeconds: 0.2,
  store: createFileStore(process.argv[2]),
  onError: (error) => process.send({ error: error.code ?? String(error) }),
  createGame({ host }) {
    host.share('pid', process.pid);
    host.on('loaded', () => host.share('pid', process.pid));
    return createOnlineGame({ host });
  },
});
process.send({ address });
