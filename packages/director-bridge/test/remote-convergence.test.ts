import { expect, it } from 'vitest';
import { PLACES } from './support/online-game';
import { contents, createTable, entries, SURFACES, seeded } from './support/remote';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const FRAMES = 900;

/** A presentation whose revision never changes, so that nothing but the protocol can stop a repeat. */
function showCounter(screen) {
  screen.show({ id: 'counter', type: 'counter', view: { entries: entries('n', { input: { type: 'number' } }) } });
}

it.each(SEEDS)('converges, and does nothing twice, over a network that does its worst (seed %i)', (seed) => {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { host, game, join, pass, hostEvents } = createTable({ graceSeconds: 2 });
  const { ui } = game.directors;
  const applied = { ann: [], bob: [] };
  let serial = 0;
  ui.addDefaultSurfaces({ counter: { layer: 'hud' }, menu: SURFACES.menu });
  ui.on('actionAccepted', ({ player, presentationId, value }) => {
    if (presentationId === 'counter') applied[player].push(value);
    if (presentationId.startsWith('menu')) ui.getPlayer(player).remove(presentationId);
  });
  host.on('playerJoined', ({ player }) => showCounter(ui.getPlayer(player)));
  const conditions = { delay: [0, 0.5], repeat: 0.2, drop: seed % 2 ? 0.2 : 0, random };
  const clients = ['ann', 'bob'].map((id) => ({
    id,
    client: join(id, { conditions, surfaces: { own: SURFACES.panel } }),
  }));

  const count = ({ screen }) => {
    const revision = screen.get('counter')?.revision;
    screen.submitAction({ presentationId: 'counter', revision, entryId: 'n', actionId: 'pick', value: ++serial });
  };
  const steps = [
    count,
    count,
    ({ hand }) => hand.setPose({ position: { x: pick([0, 0, ...Object.values(PLACES)]), y: 1 } }),
    ({ hand }) => hand.press('primary'),
    ({ hand }) => hand.release('primary'),
    ({ screen }) => screen.navigate('confirm'),
    ({ screen }) => screen.navigate(pick(['confirm', 'down', 'cancel'])),
    ({ mirror }) => mirror.send('toggle-bag'),
    ({ screen }) => screen.toggle({ id: 'own', type: 'own' }),
    (_, id) => host.cue(id, 'count', ++serial),
  ];
  const rareSteps = [
    ({ link }) => link.cut(),
    ({ connect }) => connect(),
    ({ mirror }) => mirror.reconcile(),
    ({ mirror, link }) => mirror.bind(link.client),
    ({ screen }) => screen.reset(),
    ({ onHost }) => onHost?.toast('News'),
    ({ onHost }) => {
      const view = { entries: entries('ok', { predict: 'close-view' }) };
      onHost?.show({ id: pick(['menu-a', 'menu-b']), type: 'menu', view });
    },
  ];
  const play = ({ id, client }) => {
    if (random() < 0.3) pick(random() < 0.08 ? rareSteps : steps)(client, id);
    if (client.mirror.status === 'disconnected' && random() < 0.04) client.connect();
  };
  for (let frame = 0; frame < FRAMES; frame++) {
    clients.forEach(play);
    pass();
  }
  for (const { client } of clients) if (client.mirror.status === 'disconnected') client.connect();
  pass(20);

  for (const { id, client } of clients) {
    const { screen, onHost, mirror } = client;
    expect(contents(screen, ({ id }) => id !== 'own')).toEqual(contents(onHost));
    expect(mirror.getSnapshot().presentations.filter(({ predicted }) => predicted)).toEqual([]);
    expect(mirror.players[0].position).toEqual(host.getPose(mirror.players[0].player).position);
    const cued = client.heard('cue').flatMap(({ name, data }) => (name === 'count' ? [data] : []));
    for (const serials of [applied[id], cued]) {
      expect(serials.length).toBeGreaterThan(0);
      expect(serials).toEqual([...new Set(serials)].sort((a, b) => a - b));
    }
  }
  expect(hostEvents.filter(({ event }) => event === 'connected').length).toBeGreaterThan(2);
  expect(hostEvents.filter(({ reason }) => /invalid|rate|failed/.test(reason))).toEqual([]);
});

it('loses nothing while a bad connection holds', () => {
  const { join, pass, host } = createTable();
  const ann = join('ann', { conditions: { delay: [0, 0.5], repeat: 0.3, drop: 0.3, random: seeded(1) } });
  const heard = [];
  host.handle('count', (_, data) => heard.push(data));
  pass(10);
  const sent = Array.from({ length: 200 }, (_, index) => index);
  for (const index of sent) {
    ann.mirror.send('count', index);
    host.cue('ann', 'count', index);
    pass();
  }
  pass(15);
  expect([heard, ann.heard('cue').map(({ data }) => data)]).toEqual([sent, sent]);
});

it('gives up on a connection that has gone silent', () => {
  const { join, pass, host, hostEvents } = createTable();
  const conditions = { drop: 0 };
  const ann = join('ann', { conditions });
  pass(1);
  conditions.drop = 1;
  host.cue('ann', 'hello');
  pass(25);
  expect(hostEvents.at(-1)).toEqual({ event: 'disconnected', player: 'ann', reason: 'timed-out' });
  expect(ann.mirror.status).toBe('disconnected');
});
