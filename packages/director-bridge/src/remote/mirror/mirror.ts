import { assertDeltaTime, copyJson, directorError, parseOrThrow, watchable } from '@directors/kit';
import * as z from 'zod/mini';
import type { Mirror, MirrorOptions, SendResult } from './contract';
import { MirrorCore } from './core';
import { createRemoteHand } from './hand';

const number = z.number();
const optionsSchema = z.object({
  screen: z.custom((screen) => Object(screen).director, 'expected a screen from ui.addPlayer()'),
  predict: z.optional(z.boolean()),
  shareCamera: z.optional(z.boolean()),
  predictionTimeout: z.optional(number.check(z.positive())),
  nameplates: z.optional(
    z.strictObject({ offset: z.object({ x: number, y: number, z: z.optional(number) }), type: z.optional(z.string()) }),
  ),
});

/** Shows a host's presentations on a screen, and sends back what the player does. It starts unbound. */
export function createMirror(options: MirrorOptions): Mirror {
  parseOrThrow(optionsSchema, options, 'options', 'invalid-argument');
  const core = new MirrorCore(options);
  const { hub } = core;
  return {
    ...watchable(hub, () => core.describe()),
    hand: createRemoteHand(core),
    get status(): Mirror['status'] {
      return core.status;
    },
    get player(): Mirror['player'] {
      return core.player;
    },
    get players(): Mirror['players'] {
      return core.crowd.avatars;
    },
    bind(transport): void {
      hub.assertLive();
      if (typeof transport?.listen !== 'function') {
        throw directorError('invalid-argument', 'bind() takes a transport, such as the `client` end of a link.');
      }
      if (core.screen.disposed) throw directorError('disposed', 'The screen is gone. Make a mirror on a new one.');
      hub.batch(() => core.bind(transport));
    },
    unbind: (reason = 'left') => core.unbind(reason),
    send(name, data): SendResult {
      hub.assertLive();
      return core.send({ type: 'command', name, data: data === undefined ? data : copyJson(data, 'data') });
    },
    getShared: (key) => core.news.shared.get(key),
    reconcile(): SendResult {
      hub.assertLive();
      return core.send({ type: 'reconcile' });
    },
    update(dtSeconds): void {
      hub.assertLive();
      assertDeltaTime(dtSeconds);
      hub.hold();
      try {
        core.update(dtSeconds);
      } finally {
        hub.release();
      }
    },
    dispose: () => core.dispose(),
  };
}
