import { deepFreeze, directorError, jsonEqual, messageOf } from '@directors/kit';
import type { OptionDefinition } from '../api/definitions';
import type { LineOfSight } from '../api/director';
import type { Focus, Verdict } from '../api/state';
import type { RegisteredTarget } from '../registered-target';
import { copy, type Vector, vector } from '../vector';
import type { World } from '../world';
import { Offer } from './offer';

const NO_OFFERS: readonly Offer[] = [];

/** What the port is given. The points are copies, so that one that does its arithmetic in place harms nothing. */
interface SightQuery {
  readonly from: Vector;
  readonly to: Vector;
  readonly context: Parameters<LineOfSight>[2];
}

/** What one player knows of one target. It lasts while the target is near, and is written over each frame. */
export class Sighting {
  readonly centre = vector();
  distance = Infinity;
  inRange = false;
  /** How far the aim misses the shape, where 1 is the most that is allowed. */
  miss = Infinity;
  /** Lower is better. */
  score = Infinity;
  /** The last scan that found it. */
  scan = 0;

  /** What this round's contest has asked. `null` is not asked. */
  offering: boolean | null = null;
  visible: boolean | null = null;
  /** What the snapshot was last told. */
  verdict: Verdict = 'out-of-range';
  reportedVisible: boolean | null = null;

  private options: readonly OptionDefinition[] | undefined;
  private knownOffers = NO_OFFERS;
  private focus: Focus | undefined;
  private sightQuery: SightQuery | undefined;
  private sightFailing = false;

  constructor(
    private readonly world: World,
    private readonly player: string,
    readonly target: RegisteredTarget,
  ) {}

  /** One for each of the target's present options. */
  get offers(): readonly Offer[] {
    if (this.options !== this.target.options) this.renewOffers();
    return this.knownOffers;
  }

  /** Resolves the options as they are now, and says whether a prompt would list any. */
  resolveOffers(): boolean {
    const { offers } = this;
    let listed = false;
    for (let i = 0; i < offers.length; i++) {
      const offer = offers[i] as Offer;
      if (offer.prompts) offer.resolve();
      listed ||= offer.listed;
    }
    return listed;
  }

  /** The prompt as last resolved. It is the same object for as long as it says the same. */
  describe(): Focus {
    const { offers } = this;
    let changed = this.focus?.label !== this.target.label;
    for (let i = 0; i < offers.length; i++) {
      const offer = offers[i] as Offer;
      changed ||= offer.changed;
      offer.changed = false;
    }
    if (changed || !this.focus) this.focus = this.rebuildFocus();
    return this.focus;
  }

  /** Whether there is a port to ask about this target. */
  get needsSight(): boolean {
    return this.world.lineOfSight !== undefined && this.target.requiresLineOfSight;
  }

  /** Asks the port as things are now. One that throws sees nothing. */
  isVisibleFrom(position: Vector): boolean {
    const { world, player, target } = this;
    const { lineOfSight } = world;
    if (!lineOfSight || !this.needsSight) return true;
    this.sightQuery ??= { from: vector(), to: vector(), context: Object.freeze({ player, targetId: target.id }) };
    const { from, to, context } = this.sightQuery;
    copy(from, position);
    target.readCentre(to);
    world.asking = true;
    try {
      const answer: unknown = lineOfSight(from, to, context);
      if (answer instanceof Promise) throw new Error('it must answer at once, and returned a promise.');
      this.sightFailing = false;
      return Boolean(answer);
    } catch (cause) {
      const message = `lineOfSight failed for "${target.id}", so it counts as out of sight: ${messageOf(cause)}`;
      if (!this.sightFailing) world.hub.report(directorError('line-of-sight-error', message, { cause }));
      this.sightFailing = true;
      return false;
    } finally {
      world.asking = false;
    }
  }

  private renewOffers(): void {
    const { world, player, target } = this;
    this.options = target.options;
    this.knownOffers = target.options.map((option) => new Offer(world, player, target.id, option));
  }

  private rebuildFocus(): Focus {
    const { id, label, data } = this.target;
    const focus: Focus = {
      targetId: id,
      ...(label !== undefined && { label }),
      options: this.offers.filter((offer) => offer.listed).map((offer) => offer.describe()),
      ...(data !== undefined && { data }),
    };
    return this.focus && jsonEqual(focus, this.focus) ? this.focus : deepFreeze(focus);
  }
}
