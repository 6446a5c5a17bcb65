import type { Unsubscribe } from '@directors/kit';
import type { UIDirector } from '@directors/ui-director';
import { LIMITS } from '../limits';
import type { CloseReason, Transport } from '../transport';
import { Body } from './body';
import { awaySurfaces, type Member, Seat } from './seat';
import { Session, type SessionOwner } from './session';
import type { Venue } from './venue';

const DEFAULT_GRACE_SECONDS = 30;
const DEFAULT_MAX_PLAYERS = 64;
const HELLO_SECONDS = 10;
const ORIGIN = { position: { x: 0, y: 0, z: 0 } };

/** Who has played, who is in the game and who is connected, and the steps from each to the next. */
export class Roster implements SessionOwner {
  readonly members = new Map<string, Member>();
  readonly sessions = new Map<string, Session>();

  private readonly awake = new Set<Session>();
  private epoch = 0;
  /** The sum of the bodies' versions and the hub's version at the last update. While both stay, so does the crowd. */
  private steps = 0;
  private version = 0;
  private leaveDirector: Unsubscribe | undefined;

  constructor(private readonly venue: Venue) {}

  hasRoomFor(player: string): boolean {
    const { seats, settings } = this.venue;
    if (seats.has(player)) return true;
    const remembers = this.members.has(player) || this.members.size < LIMITS.knownPlayers;
    return remembers && seats.size < (settings.maxPlayers ?? DEFAULT_MAX_PLAYERS);
  }

  /** Puts a player into the game, unless they are in it. Their grace period runs until a client says hello. */
  seat(player: string): Seat {
    const { seats, settings, hub } = this.venue;
    const game = this.venue.game();
    const seated = seats.get(player);
    if (seated && !seated.screen.disposed) return seated;
    this.unseat(player, 'removed');
    const member = this.members.get(player) ?? { profile: newProfile(player), body: new Body() };
    const { poseOf, spawn = ORIGIN } = settings;
    if (!poseOf && member.body.placement === 0)
      member.body.place(typeof spawn === 'function' ? spawn(player, game) : spawn);
    const { screen, hand } = game.getPlayer?.(player) ?? game.addPlayer(player, settings.playerSettings);
    const seat = new Seat(member, screen, hand, this.venue);
    this.leaveDirector ??= this.joinDirector(screen.director);
    this.members.set(player, member);
    seats.set(player, seat);
    seat.setConnected(false);
    hub.commit('playerJoined', { player });
    return seat;
  }

  unseat(player: string, reason: CloseReason): boolean {
    const seat = this.venue.seats.get(player);
    if (!seat) return false;
    this.venue.seats.delete(player);
    this.sessions.get(player)?.close(reason);
    if (!seat.screen.disposed) this.venue.game().removePlayer(player);
    this.venue.hub.commit('playerLeft', { player, reason });
    return true;
  }

  attach(seat: Seat, transport: Transport): void {
    const earlier = this.sessions.get(seat.player);
    if (earlier?.transport === transport) return;
    earlier?.close('replaced');
    const session = new Session(seat, transport, this.venue, this);
    this.sessions.set(seat.player, session);
    session.start();
  }

  greet({ seat }: Session): number {
    seat.setConnected(true);
    this.venue.hub.commit('connected', { player: seat.player, epoch: ++this.epoch });
    return this.epoch;
  }

  ended({ seat }: Session, reason: CloseReason): void {
    const { player } = seat;
    this.sessions.delete(player);
    if (reason === 'left') this.unseat(player, reason);
    else if (seat.connected && this.venue.seats.has(player)) {
      seat.setConnected(false);
      this.venue.hub.commit('disconnected', { player, reason });
    }
  }

  wake(session: Session): void {
    this.awake.add(session);
  }

  transact(call: () => void): void {
    const { hub } = this.venue;
    try {
      hub.batch(call);
    } catch (error) {
      hub.report(error);
    }
    for (const session of this.awake) {
      this.awake.delete(session);
      try {
        session.flush(false);
      } catch (error) {
        this.fail(session, error);
      }
    }
  }

  update(dtSeconds: number): void {
    const { seats, hub, settings } = this.venue;
    let steps = 0;
    for (const seat of seats.values()) {
      try {
        this.updateSeat(seat, dtSeconds);
      } catch (error) {
        hub.report(error);
      }
      steps += seat.member.body.version;
    }
    const stirred = steps !== this.steps || hub.version !== this.version || settings.sees !== undefined;
    this.steps = steps;
    this.version = hub.version;
    if (this.awake.size > 0) this.awake.clear();
    for (const session of this.sessions.values()) {
      try {
        session.update(dtSeconds, stirred);
      } catch (error) {
        this.fail(session, error);
      }
    }
  }

  dispose(): void {
    for (const player of this.venue.seats.keys()) this.unseat(player, 'host-closed');
    this.leaveDirector?.();
    this.leaveDirector = undefined;
  }

  /** The game may take a player out by itself, and their client must be told. */
  private joinDirector(ui: UIDirector): Unsubscribe {
    const removeSurfaces = ui.addDefaultSurfaces(awaySurfaces);
    const stop = ui.on('playerRemoved', ({ player }) => {
      if (this.venue.seats.get(player)?.screen.disposed) this.transact(() => this.unseat(player, 'removed'));
    });
    return () => {
      stop();
      removeSurfaces();
    };
  }

  private updateSeat(seat: Seat, dtSeconds: number): void {
    const { graceSeconds = DEFAULT_GRACE_SECONDS } = this.venue.settings;
    if (!seat.connected) seat.awaySeconds += dtSeconds;
    // A client that has connected needs a moment to say hello, however short the grace period is.
    const patience = this.sessions.has(seat.player) ? Math.max(graceSeconds, HELLO_SECONDS) : graceSeconds;
    if (seat.awaySeconds > patience) this.unseat(seat.player, 'timed-out');
    else seat.move(dtSeconds);
  }

  /** A transport threw, so its client has missed something and needs a new epoch. */
  private fail(session: Session, error: unknown): void {
    this.venue.hub.report(error);
    this.transact(() => session.close('lost'));
  }
}

function newProfile(player: string): Member['profile'] {
  return { player, name: player, data: null, connected: false };
}
