import {
  assertDeltaTime,
  copyJson,
  directorError,
  EventHub,
  jsonEqual,
  jsonSchema,
  OK,
  parseOrThrow,
  refuse,
  watchable,
} from '@directors/kit';
import * as z from 'zod/mini';
import { packPose, unpackPose } from '../pose';
import type { Host, HostEvents, HostedGame, HostOptions, HostSettings, HostSnapshot, ProfileUpdate } from './contract';
import { Roster } from './roster';
import { saveable } from './save';
import type { Member } from './seat';
import { assertHostSettings } from './settings';
import type { Venue } from './venue';

const nameSchema = z.string().check(z.minLength(1));
const profileSchema = z.strictObject({ name: z.optional(z.string()), data: z.optional(jsonSchema()) });
const cueOptionsSchema = z.strictObject({ revision: z.optional(z.int()) });

function argument<Value>(schema: z.ZodMiniType<Value>, value: unknown, path: string): Value {
  return parseOrThrow(schema, value, path, 'invalid-argument');
}

function describe({ seats, shared }: Venue): HostSnapshot {
  return {
    players: Array.from(seats.values(), ({ member }) => member.profile),
    shared: Array.from(shared, ([key, value]) => ({ key, value })),
  };
}

function playerCalls(
  roster: Roster,
  { hub, seats, settings }: Venue,
): Pick<Host, 'connect' | 'removePlayer' | 'setProfile' | 'getPose' | 'place'> {
  const rename = (member: Member, update: ProfileUpdate): void => {
    const { name = member.profile.name, data = member.profile.data } = update;
    member.profile = { ...member.profile, name, data };
    hub.touch();
  };
  return {
    connect(player, transport, profile = {}): ReturnType<Host['connect']> {
      hub.assertLive();
      const update = argument(profileSchema, profile, 'profile');
      if (typeof transport?.listen !== 'function') {
        throw directorError('invalid-argument', 'connect() takes a transport, such as the `host` end of a link.');
      }
      if (!roster.hasRoomFor(argument(nameSchema, player, 'player'))) {
        transport.close('game-full');
        return refuse('game-full');
      }
      hub.batch(() => {
        const seat = roster.seat(player);
        rename(seat.member, update);
        roster.attach(seat, transport);
      });
      return OK;
    },
    removePlayer: (player) => hub.batch(() => roster.unseat(player, 'removed')),
    setProfile(player, profile): ReturnType<Host['setProfile']> {
      hub.assertLive();
      const seat = seats.get(player);
      if (!seat) return refuse('unknown-player');
      rename(seat.member, argument(profileSchema, profile, 'profile'));
      return OK;
    },
    getPose(player): ReturnType<Host['getPose']> {
      const body = seats.get(player)?.member.body;
      return body?.version ? unpackPose(packPose(body.pose)) : undefined;
    },
    place(player, pose): ReturnType<Host['place']> {
      hub.assertLive();
      const seat = seats.get(player);
      if (!seat) return refuse('unknown-player');
      if (settings.poseOf) return refuse('game-owns-poses');
      seat.member.body.place(pose);
      seat.move(0);
      return OK;
    },
  };
}

function messageCalls(
  { sessions }: Roster,
  { hub, shared, commands }: Venue,
): Pick<Host, 'cue' | 'share' | 'handle' | 'reconcile'> {
  return {
    cue(player, name, data = null, options = {}): ReturnType<Host['cue']> {
      const cue = {
        name: argument(nameSchema, name, 'name'),
        data: copyJson(data, 'data'),
        ...argument(cueOptionsSchema, options, 'options'),
      };
      // This is no error after `dispose`, because a game that is being torn down still stops its voices.
      const session = sessions.get(player);
      if (!session) return refuse('not-connected');
      return session.feed.addCue(cue) ? OK : refuse('too-many-cues');
    },
    share(key, value): void {
      hub.assertLive();
      if (jsonEqual(shared.get(argument(nameSchema, key, 'key')), value)) return;
      if (value === undefined) shared.delete(key);
      else shared.set(key, copyJson(value, key));
      for (const { feed } of sessions.values()) feed.addShared(key);
      hub.touch();
    },
    handle(name, handler): ReturnType<Host['handle']> {
      hub.assertLive();
      if (commands.has(argument(nameSchema, name, 'name'))) {
        throw directorError('duplicate-command', `The command "${name}" has a handler. Remove that one first.`);
      }
      commands.set(name, handler);
      return () => {
        if (commands.get(name) === handler) commands.delete(name);
      };
    },
    reconcile(player): ReturnType<Host['reconcile']> {
      hub.assertLive();
      sessions.get(player)?.feed.reconcile();
      return sessions.has(player) ? OK : refuse('not-connected');
    },
  };
}

/** Serves a game's players: each client is sent its own presentations, and sends back actions, pose and presses. */
export function createHost<Game extends HostedGame>(options: HostOptions<Game>): Host {
  assertHostSettings(options);
  const { game, ...settings } = options;
  if (typeof game !== 'function' && typeof game?.addPlayer !== 'function') {
    throw directorError('invalid-argument', 'createHost() takes a `game`, such as one from composeDirectors().');
  }
  const hub = new EventHub<HostEvents>(options.onError);
  const venue: Venue = {
    game: typeof game === 'function' ? game : () => game,
    // The ports are only ever given this game.
    settings: settings as HostSettings,
    hub,
    seats: new Map(),
    shared: new Map(),
    commands: new Map(),
  };
  const roster = new Roster(venue);
  return {
    ...watchable(hub, () => describe(venue)),
    ...playerCalls(roster, venue),
    ...messageCalls(roster, venue),
    ...saveable(roster, venue),
    update(dtSeconds: number): void {
      hub.assertLive();
      assertDeltaTime(dtSeconds);
      hub.hold();
      try {
        roster.update(dtSeconds);
      } finally {
        hub.release();
      }
    },
    dispose(): void {
      hub.batch(() => roster.dispose());
      hub.dispose();
    },
  };
}
