import { assertDeltaTime, directorError, EventHub, watchable } from '@directors/kit';
import type { Plugin } from '../plugin/contract';
import { Lifetime } from '../plugin/lifetime';
import { isSavePart } from '../save/archive';
import { createSaves } from '../save/saves';
import type { Game, GameEvents, GameOptions, GameSnapshot } from './contract';
import { Players } from './players';
import { assertFits, Plugins } from './plugins';
import { type ScopeHost, ScopeNode } from './scope';
import { token } from './tokens';
import { verify } from './verify';

/** The tokens that the game binds itself. */
const OWN_TOKENS = ['game', 'player', 'screen', 'hand'];
const RESERVED_KEYS = [...OWN_TOKENS, 'onError', 'onRoute'];

/** Checks all that can be checked before anything is connected. */
function assertOptions({ directors, plugins = [], parts = {} }: GameOptions<object>): void {
  if (typeof directors !== 'object' || directors === null) {
    throw directorError('invalid-argument', 'composeDirectors() takes { directors: { ui, dialogue, … }, plugins }.');
  }
  const reserved = Object.keys(directors).find((key) => RESERVED_KEYS.includes(key));
  if (reserved) throw directorError('invalid-argument', `directors.${reserved}: the key is reserved. Pick another.`);
  for (const [name, part] of Object.entries(parts)) {
    if (Object.hasOwn(directors, name)) throw directorError('invalid-part', `parts.${name}: a Director has that name.`);
    if (!isSavePart(part)) throw directorError('invalid-part', `parts.${name} needs save() and prepareLoad().`);
  }
  for (const [index, plugin] of plugins.entries()) assertFits(plugin, directors, plugins.slice(0, index));
}

/** Gives time to the Directors in their order, so that one that throws stops no other. */
function clockOf(directors: object, hub: EventHub<GameEvents>): (dtSeconds: number) => void {
  const clock = new Lifetime((error) => hub.report(error));
  for (const director of new Set(Object.values(directors))) {
    if (typeof director?.update === 'function') clock.onUpdate((dtSeconds) => director.update(dtSeconds));
  }
  return clock.connection.update;
}

function describe(keys: string[], { installed }: Plugins, players: Players, root: ScopeNode): GameSnapshot {
  return {
    directors: keys,
    plugins: Array.from(installed, ({ plugin: { name, scope, requires }, player }) => {
      return { name, scope, requires: [...requires], player };
    }),
    routes: [...installed].flatMap(({ plugin }) => plugin.routes?.map((route) => ({ ...route })) ?? []),
    players: players.list.map(({ player }) => player),
    scopes: [root, ...players.nodes].flatMap((node) => node.describeInner()),
  };
}

/** Joins Directors into one game. It throws `missing-director` or `duplicate-plugin` before it connects anything. */
export function composeDirectors<Directors extends object>(options: GameOptions<Directors>): Game<Directors> {
  assertOptions((options ?? {}) as GameOptions<object>);
  const directors = Object.freeze({ ...options.directors });
  const keys = Object.entries(directors).flatMap(([key, director]) => (director ? [key] : []));
  const hub = new EventHub<GameEvents>(options.onError);
  const saves = createSaves({ ...directors, ...options.parts }, { onError: (error) => hub.report(error) });
  const plugins = new Plugins(directors, hub);
  const host: ScopeHost = { hub, install: (plugin, scope) => plugins.install(plugin, scope) };
  const root = new ScopeNode(host, { path: [], player: null });
  const players = new Players(directors, host, root, plugins);
  const updateDirectors = clockOf(directors, hub);
  saves.observe((name, payload) => hub.emit(name, payload));

  const game = root.expose({
    ...watchable(hub, () => describe(keys, plugins, players, root)),
    directors,
    tokens: Object.freeze(Object.fromEntries([...keys, ...OWN_TOKENS].map((name) => [name, token(name)]))),
    get players(): Players['list'] {
      return players.list;
    },
    addPlayer: (player: string, settings?: object) => players.add(player, settings),
    getPlayer: (player: string) => players.get(player),
    removePlayer(player: string, how?: object): boolean {
      // "Save and quit" must keep the conversation that quitting ends.
      saves.hasten();
      return players.remove(player, how);
    },
    update(dtSeconds: number): void {
      hub.assertLive();
      assertDeltaTime(dtSeconds);
      saves.update();
      updateDirectors(dtSeconds);
      root.update(dtSeconds);
    },
    save: saves.save,
    autosave: saves.autosave,
    load: saves.load,
    loadFrom: saves.loadFrom,
    verify: () =>
      verify(
        directors,
        Array.from(plugins.installed, ({ plugin }) => plugin),
      ),
    dispose(): void {
      saves.dispose();
      for (const { player } of players.list.toReversed()) players.remove(player);
      root.close();
      hub.dispose();
    },
  });
  root.services.constants = { ...directors, game };
  try {
    for (const plugin of options.plugins ?? []) game.use(plugin as Plugin);
  } catch (error) {
    game.dispose();
    throw error;
  }
  // The parts above know the Directors only by what they ask of them.
  return game as unknown as Game<Directors>;
}
