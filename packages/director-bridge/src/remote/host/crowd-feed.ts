import { append, type Bulletin, type PlayerProfile } from '../bulletin';
import { packPose } from '../pose';
import type { Seat } from './seat';
import type { Venue } from './venue';

interface Known {
  readonly profile: PlayerProfile;
  readonly poseVersion: number;
}

/** Tells one client who else is in the game, and where. */
export class CrowdFeed {
  private readonly known = new Map<string, Known>();

  constructor(
    private readonly viewer: Seat,
    private readonly venue: Venue,
  ) {}

  /** Takes it that the client knows nothing. */
  rewind(): void {
    this.known.clear();
  }

  write(bulletin: Bulletin): void {
    const { seats, settings, game } = this.venue;
    const { sees } = settings;
    for (const player of this.known.keys()) if (!seats.has(player)) this.forget(bulletin, player);
    for (const seat of seats.values()) {
      if (seat === this.viewer) continue;
      const visible = seat.member.body.version > 0 && (!sees || sees(this.viewer.player, seat.player, game()));
      if (visible) this.describe(bulletin, seat);
      else this.forget(bulletin, seat.player);
    }
  }

  private describe(bulletin: Bulletin, { player, member: { profile, body } }: Seat): void {
    const known = this.known.get(player);
    if (known?.profile === profile && known.poseVersion === body.version) return;
    if (known?.profile !== profile) append(bulletin, 'profiles', profile);
    append(bulletin, 'poses', [player, packPose(body.pose)]);
    this.known.set(player, { profile, poseVersion: body.version });
  }

  private forget(bulletin: Bulletin, player: string): void {
    if (this.known.delete(player)) append(bulletin, 'departed', player);
  }
}
