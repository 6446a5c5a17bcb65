import { directorError, type Unsubscribe } from '@directors/kit';
import type { Connection } from './contract';
import type { Lifetime } from './lifetime';

/** What the UI and Interaction Directors have in common: players who come and go. */
interface Roster {
  getPlayer(player: string): object | undefined;
  on(name: 'playerAdded' | 'playerRemoved', listener: (event: { readonly player: string }) => void): Unsubscribe;
  getSnapshot(): { readonly players: readonly { readonly player: string }[] };
}

/** The fields of a wiring that say who is to be served. */
export interface Seating {
  readonly ui?: Roster;
  readonly interaction?: Roster;
  readonly player?: string;
  readonly screen?: { readonly player: string; readonly director?: Roster };
  readonly hand?: { readonly player: string; readonly director?: Roster };
}

interface Seated {
  readonly player: string;
  readonly screen: object | undefined;
  readonly hand: object | undefined;
}

/** Fills in what a screen or a hand implies: its player and its Director. */
export function completeSeating<Given extends Seating>(given: Given): Given {
  const { screen, hand, ui = screen?.director, interaction = hand?.director } = given;
  return { ...given, ui, interaction, player: given.player ?? screen?.player ?? hand?.player };
}

/** Serves the player who is named, or else every player, for as long as the required Directors have them. */
export function serveSeats(
  plugin: { readonly name: string; readonly requires: readonly string[] },
  { ui, interaction, player: only }: Seating,
  lifetime: Lifetime,
  serve: (seat: Seated) => Connection,
): void {
  const required = [plugin.requires.includes('ui') && ui, plugin.requires.includes('interaction') && interaction];
  const rosters = (required.some(Boolean) ? required : [only === undefined && (ui ?? interaction)]).filter(
    (roster) => typeof roster === 'object',
  );
  const served = new Map<string, Seated & { connection?: Connection }>();

  const review = (player: string): void => {
    const seat = { player, screen: ui?.getPlayer(player), hand: interaction?.getPlayer(player) };
    const present = rosters.every((roster) => roster.getPlayer(player));
    const before = served.get(player);
    if (before && present && before.screen === seat.screen && before.hand === seat.hand) return;
    served.delete(player);
    if (before?.connection) lifetime.release(before.connection);
    if (!present) return;
    // Recorded first, because serving may raise events that lead back here.
    const record: Seated & { connection?: Connection } = { ...seat };
    served.set(player, record);
    record.connection = lifetime.defer(serve(seat));
    if (served.get(player) !== record) lifetime.release(record.connection);
  };

  const onChange = lifetime.guard(({ player }: { readonly player: string }) => {
    if (only === undefined || player === only) review(player);
  });
  for (const roster of rosters) {
    lifetime.defer(roster.on('playerAdded', onChange));
    lifetime.defer(roster.on('playerRemoved', onChange));
  }

  if (only !== undefined) review(only);
  else if (rosters[0]) for (const { player } of rosters[0].getSnapshot().players) review(player);
  else throw directorError('missing-player', `The plugin "${plugin.name}" serves players. Give it a "player" id.`);
}
