import { finishLoad, jsonSchema, readSave, type Saveable, type SaveFormat, writeSave } from '@directors/kit';
import * as z from 'zod/mini';
import { packedPoseSchema, packPose, unpackPose } from '../pose';
import { Body } from './body';
import type { HostLoadReport } from './contract';
import type { Roster } from './roster';
import type { Venue } from './venue';

const schema = z.object({
  players: z.array(
    z.object({
      player: z.string().check(z.minLength(1)),
      name: z.string(),
      data: jsonSchema(),
      pose: z.nullable(packedPoseSchema),
      playing: z.boolean(),
    }),
  ),
  shared: z.array(z.object({ key: z.string(), value: jsonSchema() })),
});

type State = z.infer<typeof schema>;

const FORMAT: SaveFormat<State> = { format: 'directors/host', schema };

function describe({ members }: Roster, { seats, shared }: Venue): State {
  return {
    players: Array.from(members.values(), ({ profile: { player, name, data }, body }) => {
      return { player, name, data, pose: body.version > 0 ? packPose(body.pose) : null, playing: seats.has(player) };
    }),
    shared: Array.from(shared, ([key, value]) => ({ key, value })),
  };
}

/** Those who are playing now stay. A shared value that the save lacks stays too, because a newer build set it. */
function restore({ players, shared }: State, { members }: Roster, venue: Venue): void {
  for (const player of members.keys()) if (!venue.seats.has(player)) members.delete(player);
  for (const { player, name, data, pose } of players) {
    const profile = { player, name, data, connected: venue.seats.get(player)?.connected ?? false };
    const member = members.get(player) ?? { profile, body: new Body() };
    member.profile = profile;
    members.set(player, member);
    if (pose && !venue.settings.poseOf) member.body.place(unpackPose(pose));
  }
  for (const { key, value } of shared) venue.shared.set(key, value);
  venue.hub.invalidate();
}

/** Saves who has played, where they stood and what is shared. It holds no connection and no secret. */
export function saveable(roster: Roster, venue: Venue): Saveable<HostLoadReport> {
  const { hub, seats } = venue;
  const prepareLoad: Saveable<HostLoadReport>['prepareLoad'] = (data) => {
    hub.assertLive();
    const read = readSave(FORMAT, data);
    if (!read.ok) return read;
    const absent = read.state.players.filter(({ player, playing }) => playing && !seats.has(player));
    const report = { awaited: absent.map(({ player }) => player) };
    return {
      ok: true,
      report,
      commit: () => restore(read.state, roster, venue),
      announce(): void {
        // Seated, their conversations wait for them and are then ended. Left out, those would hold participants for ever.
        for (const player of report.awaited) roster.transact(() => roster.seat(player));
        for (const { feed } of roster.sessions.values()) feed.reconcile();
        hub.commit('loaded', { report });
      },
    };
  };
  return {
    save: () => writeSave(FORMAT, describe(roster, venue)),
    prepareLoad,
    load: (data) => finishLoad(prepareLoad(data)),
  };
}
