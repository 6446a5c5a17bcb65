import { directorError } from '@directors/kit';
import type { Seat } from '../plugin/contract';
import type { Player } from './contract';
import type { KnownDirectors, Leaving } from './known-directors';
import type { Plugins } from './plugins';
import { type ScopeHost, ScopeNode } from './scope';

type AnyPlayer = Omit<Player<object>, 'screen' | 'hand'> & Seat<object, unknown>;

interface Member {
  readonly face: AnyPlayer;
  readonly node: ScopeNode;
  leaving: boolean;
}

/** A game's players: their screens, hands and scopes come and go together. */
export class Players {
  list: readonly AnyPlayer[] = Object.freeze([]);

  private readonly members = new Map<string, Member>();

  constructor(
    private readonly directors: KnownDirectors,
    private readonly host: ScopeHost,
    private readonly root: ScopeNode,
    private readonly plugins: Plugins,
  ) {
    // A player who is taken out of one Director, as by `screen.dispose()`, leaves the whole game.
    for (const [seater, part] of [
      [directors.ui, 'screen'],
      [directors.interaction, 'hand'],
    ] as const) {
      const stop = seater?.on('playerRemoved', ({ player }) => {
        const face = this.get(player);
        if (face && face[part] !== seater.getPlayer(player)) this.remove(player);
      });
      if (stop) root.lifetime.defer(stop);
    }
  }

  get nodes(): ScopeNode[] {
    return Array.from(this.members.values(), ({ node }) => node);
  }

  get(player: string): AnyPlayer | undefined {
    return this.members.get(player)?.face;
  }

  add(player: string, { screen: screenOptions, ...settings }: { screen?: object } = {}): AnyPlayer {
    if (typeof player !== 'string' || !player)
      throw directorError('invalid-argument', 'addPlayer() takes a string id.');
    if (this.members.has(player)) {
      throw directorError('duplicate-player', `"${player}" is in the game. Use getPlayer(), or remove them first.`);
    }
    const { ui, interaction } = this.directors;
    const had = { screen: ui?.getPlayer(player), hand: interaction?.getPlayer(player) };
    const node = new ScopeNode(this.host, { path: [], player }, this.root.live());
    return this.host.hub.batch(() => {
      try {
        had.hand?.configure(settings);
        const hand = had.hand ?? interaction?.addPlayer(player, settings);
        const seat = { player, hand, screen: had.screen ?? ui?.addPlayer(player, screenOptions) };
        const face = node.expose({ ...seat });
        node.services.constants = seat;
        this.enrol(player, { face, node, leaving: false });
        this.plugins.seat({ seat, node });
        this.host.hub.emit('playerAdded', { player });
        return face;
      } catch (error) {
        this.enrol(player, undefined);
        node.close();
        if (!had.hand) interaction?.removePlayer(player);
        if (!had.screen) ui?.removePlayer(player);
        throw error;
      }
    });
  }

  /** One who is not in the game is still taken out of the Directors, where a save may have left their conversation. */
  remove(player: string, options?: Leaving): boolean {
    const member = this.members.get(player);
    if (member?.leaving) return false;
    if (member) member.leaving = true;
    const { ui, interaction, dialogue } = this.directors;
    this.host.hub.batch(() => {
      // First, so that the adapters see each conversation end as any other does.
      dialogue?.removePlayer(player, options);
      member?.node.close();
      interaction?.removePlayer(player, options);
      ui?.removePlayer(player);
      if (!member) return;
      this.enrol(player, undefined);
      this.host.hub.emit('playerRemoved', { player });
    });
    return member !== undefined;
  }

  private enrol(player: string, member: Member | undefined): void {
    if (member) this.members.set(player, member);
    else this.members.delete(player);
    this.list = Object.freeze(Array.from(this.members.values(), ({ face }) => face));
    this.host.hub.invalidate();
  }
}
