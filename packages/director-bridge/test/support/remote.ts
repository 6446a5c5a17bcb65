import { composeDirectors } from '@directors/director-bridge/container';
import { createHost, createMemoryLink, createMirror } from '@directors/director-bridge/remote';
import { createUIDirector } from '@directors/ui-director';
import { expect, onTestFinished } from 'vitest';
import { createOnlineGame, HOSTING } from './online-game';

const FRAME = 0.05;

export const SURFACES = {
  menu: { layer: 'modal', inputMode: 'ui-only' },
  panel: { layer: 'panel', slot: 'right', cancelCloses: true },
  hud: { layer: 'hud' },
  label: { layer: 'world' },
};

export const entries = (ids, extra = {}) => ids.split(' ').map((id) => ({ id, label: id, actionId: 'pick', ...extra }));

/** A game that is only a UI Director. */
export const createBareGame = ({ onError }) =>
  composeDirectors({ directors: { ui: createUIDirector({ surfaces: SURFACES, onError }) }, onError });

/** A host, and clients on memory links, all on one clock. The test fails on any error that is left in `errors`. */
export function createTable({ compose = createOnlineGame, dialogueOptions, ...settings } = {}) {
  const errors = [];
  const onError = (error) => errors.push(error);
  onTestFinished(() => expect(errors).toEqual([]));
  const host = createHost({ ...HOSTING, onError, ...settings, game: () => game });
  const game = compose({ host, onError, dialogueOptions });
  const hostEvents = [];
  host.observe((name, payload) => hostEvents.push({ event: name, ...payload }));
  const clients = [];

  function pass(seconds = FRAME) {
    for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
      for (const { mirror, link } of clients) {
        mirror.update(FRAME);
        link.update(FRAME);
      }
      game.update(FRAME);
      host.update(FRAME);
    }
  }

  function join(player, { conditions, surfaces, ...options } = {}) {
    const screen = createUIDirector({ surfaces, onError }).addPlayer('me');
    const mirror = createMirror({ screen, onError, ...options });
    const events = [];
    mirror.observe((name, payload) => events.push([name, payload]));
    const client = {
      screen,
      mirror,
      hand: mirror.hand,
      /** All that the host has sent to it. */
      received: [],
      heard: (wanted) => events.filter(([name]) => name === wanted).map(([, payload]) => payload),
      get onHost() {
        return game.getPlayer(player)?.screen;
      },
      connect() {
        const link = createMemoryLink(conditions);
        const send = (text) => {
          client.received.push(text);
          link.host.send(text);
        };
        client.link = link;
        const result = host.connect(player, { ...link.host, send }, { name: player.toUpperCase() });
        mirror.bind(link.client);
        return result;
      },
      walk(x) {
        mirror.hand.setPose({ position: { x, y: 1 } });
        pass(1);
      },
    };
    client.connect();
    clients.push(client);
    return client;
  }

  return { host, game, errors, hostEvents, pass, join };
}

/** What a screen shows, in drawing order, without what differs between a host and its mirror. */
export function contents(screen, keep = () => true) {
  return screen
    .getSnapshot()
    .presentations.filter((presentation) => !presentation.derived && keep(presentation))
    .map(({ id, revision: _, ...rest }) => ({ id: id.replace(/^(remote:)+/, ''), ...rest }));
}

/** Numbers from 0 to below 1 that follow from a seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
