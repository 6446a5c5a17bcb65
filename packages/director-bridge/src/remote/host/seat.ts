import type { Hand } from '@directors/interaction-director';
import type { Unsubscribe } from '@directors/kit';
import type { Screen, SurfaceDefinitions } from '@directors/ui-director';
import type { PlayerProfile } from '../bulletin';
import type { Body } from './body';
import { Typing } from './typing';
import type { Venue } from './venue';

const AWAY = 'remote-away';

/**
 * While a player is away, this covers their screen on the host. So adapters treat it as they treat a pause menu: holds
 * end, prompts go, and no line advances by itself.
 */
export const awaySurfaces: SurfaceDefinitions = {
  [AWAY]: { layer: 'system', order: Number.MAX_SAFE_INTEGER, suppressesGameplay: true },
};

/** What a host remembers of a player, also after they have left. */
export interface Member {
  profile: PlayerProfile;
  readonly body: Body;
}

/** A player who is in the game, with a connection or waiting for one. */
export class Seat {
  readonly player: string;
  readonly typing: Typing;
  /** How long they have been without a client. */
  awaySeconds = 0;

  private poseVersion = 0;
  private unsuppress: Unsubscribe | undefined;

  constructor(
    readonly member: Member,
    readonly screen: Screen,
    readonly hand: Hand | undefined,
    private readonly venue: Venue,
  ) {
    this.player = member.profile.player;
    this.typing = new Typing(screen);
  }

  get connected(): boolean {
    return this.member.profile.connected;
  }

  /** Also lets go of whatever the last client held. */
  setConnected(connected: boolean): void {
    const { member, screen } = this;
    member.profile = { ...member.profile, connected };
    member.body.halt();
    this.awaySeconds = 0;
    if (screen.disposed) return;
    this.hand?.cancelHold();
    this.setSuppressed(false);
    if (connected) screen.remove(AWAY);
    else screen.show({ id: AWAY, type: AWAY });
  }

  setSuppressed(suppressed: boolean): void {
    const before = this.unsuppress;
    this.unsuppress = suppressed ? this.screen.suppress('remote-client') : undefined;
    before?.();
  }

  /** Brings the body and the hand up to date. */
  move(dtSeconds: number): void {
    const { body } = this.member;
    const { poseOf, maxSpeed } = this.venue.settings;
    if (poseOf) {
      const pose = poseOf(this.player, this.venue.game());
      if (pose) body.set(pose);
    } else body.update(dtSeconds, maxSpeed);
    if (body.version === this.poseVersion) return;
    this.poseVersion = body.version;
    this.hand?.setPose(body.pose);
  }
}
