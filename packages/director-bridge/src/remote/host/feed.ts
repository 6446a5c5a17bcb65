import { append, type Bulletin, type Cue, type SentRefusal } from '../bulletin';
import { LIMITS } from '../limits';
import { packPose } from '../pose';
import { CrowdFeed } from './crowd-feed';
import { ScreenFeed } from './screen-feed';
import type { Seat } from './seat';
import type { Venue } from './venue';

/** Gathers all that one client has yet to be told. */
export class Feed {
  private readonly screen: ScreenFeed;
  private readonly crowd: CrowdFeed;
  private readonly sharedKeys = new Set<string>();
  private cues: (Omit<Cue, 'revision'> & Partial<Cue>)[] = [];
  private refusals: SentRefusal[] = [];
  private welcome: Bulletin['welcome'];
  private full = false;
  private focus: string | null = null;
  private placement = 0;
  private revision = 0;

  constructor(
    private readonly seat: Seat,
    private readonly venue: Venue,
    private readonly onNews: () => void,
  ) {
    this.screen = new ScreenFeed(seat.screen, onNews);
    this.crowd = new CrowdFeed(seat, venue);
  }

  /** Makes the next bulletin a full snapshot, and the first of an epoch. */
  greet(nonce: number): void {
    this.welcome = { nonce, player: this.seat.player };
    this.placement = 0;
    this.reconcile();
  }

  /** Makes the next bulletin a full snapshot. */
  reconcile(): void {
    this.full = true;
    this.onNews();
  }

  /** Says whether there was room for the cue. */
  addCue(cue: Feed['cues'][number]): boolean {
    if (this.cues.length >= LIMITS.waitingCues) return false;
    this.cues.push(cue);
    this.onNews();
    return true;
  }

  addRefusal(refusal: SentRefusal): void {
    this.refusals.push(refusal);
    this.onNews();
  }

  addShared(key: string): void {
    this.sharedKeys.add(key);
    this.onNews();
  }

  /** The next bulletin, unless there is nothing to tell. The other players are in it only `withCrowd`. */
  take(withCrowd: boolean): Bulletin | undefined {
    if (!withCrowd && this.isQuiet) return undefined;
    const bulletin: Bulletin = { revision: this.revision };
    if (this.full) this.rewind(bulletin);
    if (this.screen.hasNews) this.screen.write(bulletin);
    if (withCrowd || bulletin.full) this.writeCrowd(bulletin);
    this.writeHand(bulletin);
    this.writeWaiting(bulletin);
    // A revision alone is news too, because a cue may be waiting for it.
    let hasNews = bulletin.revision !== this.revision;
    for (const field in bulletin) hasNews ||= field !== 'revision';
    this.revision = bulletin.revision;
    return hasNews ? bulletin : undefined;
  }

  stop(): void {
    this.screen.stop();
  }

  private get isQuiet(): boolean {
    const { hand, member } = this.seat;
    if (this.full || this.screen.hasNews || this.sharedKeys.size + this.cues.length + this.refusals.length > 0)
      return false;
    return (hand?.focus?.targetId ?? null) === this.focus && member.body.placement === this.placement;
  }

  private rewind(bulletin: Bulletin): void {
    bulletin.full = true;
    bulletin.welcome = this.welcome;
    bulletin.focus = this.focus;
    this.full = false;
    this.welcome = undefined;
    this.screen.rewind();
    this.crowd.rewind();
    for (const key of this.venue.shared.keys()) this.sharedKeys.add(key);
  }

  private writeCrowd(bulletin: Bulletin): void {
    try {
      this.crowd.write(bulletin);
    } catch (error) {
      // The game's `sees` threw. What has been gathered must still be sent.
      this.venue.hub.report(error);
    }
  }

  private writeHand(bulletin: Bulletin): void {
    const { hand, member } = this.seat;
    // Of a focus only the id goes, because a target's and an option's `data` are the server's own.
    const focus = hand?.focus?.targetId ?? null;
    if (focus !== this.focus) bulletin.focus = focus;
    this.focus = focus;
    const { placement, pose } = member.body;
    if (placement !== this.placement) bulletin.placed = { placement, pose: packPose(pose) };
    this.placement = placement;
  }

  private writeWaiting(bulletin: Bulletin): void {
    if (this.sharedKeys.size > 0) {
      for (const key of this.sharedKeys) append(bulletin, 'shared', { key, value: this.venue.shared.get(key) });
      this.sharedKeys.clear();
    }
    if (this.cues.length > 0) {
      bulletin.cues = this.cues.map((cue) => ({ ...cue, revision: cue.revision ?? bulletin.revision }));
      this.cues = [];
    }
    if (this.refusals.length > 0) {
      bulletin.refusals = this.refusals;
      this.refusals = [];
    }
  }
}
