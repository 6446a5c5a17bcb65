import type { EventHub, Json } from '@directors/kit';
import type { CommandHandler, HostEvents, HostedGame, HostSettings } from './contract';
import type { Seat } from './seat';

/** What all the connections of one host share. */
export interface Venue {
  readonly game: () => HostedGame;
  readonly settings: HostSettings;
  readonly hub: EventHub<HostEvents>;
  readonly seats: Map<string, Seat>;
  readonly shared: Map<string, Json>;
  readonly commands: Map<string, CommandHandler>;
}
