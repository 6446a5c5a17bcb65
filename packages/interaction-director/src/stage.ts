import type { TargetDefinition } from './api/definitions';
import type { InteractionDirector } from './api/director';
import type { Hand } from './api/hand';
import type { Target } from './api/target';
import { length, overwrite, type Vector, vector } from './vector';

/** A target whose position comes from an engine's object. With no `radius` or `size`, so does its box. */
export interface FollowedDefinition extends Omit<TargetDefinition, 'position'> {
  /** The object never moves, so it is read once and costs nothing in a frame. */
  readonly static?: boolean;
}

/** How an engine's adapter reads and shows one object. */
export interface Prop {
  /** Writes the centre and the size of its bounds, in the world. */
  measure(centre: Vector, size: Vector): void;
  show(visible: boolean): void;
}

/** Bounds that are moved and not resized still differ by rounding. Less than this share is no change of shape. */
const SIZE_TOLERANCE = 1e-4;

const centre = vector();
const size = vector();

/** Copies objects and cameras into a Director. It is the part of the adapters that knows no engine. */
export class Stage {
  private readonly targets = new Set<Target>();
  /** One for each thing that moves. Each says whether that thing is still there. */
  private readonly followers = new Map<Target | Hand, () => boolean>();

  constructor(private readonly world: InteractionDirector) {}

  add(prop: Prop, { static: fixed, ...definition }: FollowedDefinition): Target {
    const fitted = definition.radius === undefined && definition.size === undefined;
    prop.measure(centre, size);
    const lastSize = { ...size };
    const target = this.world.register({
      ...definition,
      ...(fitted && { size }),
      position: centre,
      onPresence(present): void {
        prop.show(present);
        definition.onPresence?.(present);
      },
    });
    this.targets.add(target);
    if (!fixed) this.followers.set(target, () => this.track(target, prop, fitted ? lastSize : null));
    return target;
  }

  /** Runs `copy` now and on each `sync`, in place of any earlier one for this hand. Returns its undo. */
  follow(hand: Hand, copy: () => void): () => void {
    const follower = (): boolean => {
      const present = this.world.getPlayer(hand.player) === hand;
      if (present) copy();
      return present;
    };
    copy();
    this.followers.set(hand, follower);
    return () => {
      if (this.followers.get(hand) === follower) this.followers.delete(hand);
    };
  }

  remove(target: Target): void {
    this.targets.delete(target);
    this.followers.delete(target);
    target.unregister();
  }

  sync(): void {
    this.followers.forEach(this.runFollower);
  }

  clear(): void {
    this.followers.clear();
    for (const target of this.targets) this.remove(target);
  }

  private readonly runFollower = (follower: () => boolean, followed: Target | Hand): void => {
    if (!follower()) this.followers.delete(followed);
  };

  private track(target: Target, prop: Prop, lastSize: Vector | null): boolean {
    if (!target.registered) {
      this.targets.delete(target);
      return false;
    }
    prop.measure(centre, size);
    target.moveTo(centre.x, centre.y, centre.z);
    if (!lastSize) return true;
    const change = length(size.x - lastSize.x, size.y - lastSize.y, size.z - lastSize.z);
    if (change > SIZE_TOLERANCE * length(size.x, size.y, size.z)) {
      overwrite(lastSize, size);
      target.setShape({ size: lastSize });
    }
    return true;
  }
}
