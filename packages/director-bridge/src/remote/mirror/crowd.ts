import { type EventHub, jsonEqual } from '@directors/kit';
import type { Bulletin, PlayerProfile } from '../bulletin';
import { approach, blankPose, copyPose, distanceBetween, type FullPose, unpackPose, type Vector } from '../pose';
import type { Avatar, MirrorEvents } from './contract';

/** An avatar covers about two thirds of the way to its latest pose in this time. */
const GLIDE_SECONDS = 0.08;
const ARRIVED = 1e-4;

interface Figure {
  readonly avatar: PlayerProfile & ReturnType<typeof blankPose>;
  profile: PlayerProfile;
  goal: FullPose | undefined;
}

function glide(point: Vector, goal: FullPose['position'], share: number): void {
  approach(point, goal, distanceBetween(point, goal) < ARRIVED ? 1 : share);
}

/** The other players, as the host has told of them. */
export class Crowd {
  avatars: readonly Avatar[] = Object.freeze([]);

  private readonly figures = new Map<string, Figure>();

  constructor(private readonly hub: EventHub<MirrorEvents>) {}

  get profiles(): PlayerProfile[] {
    return Array.from(this.figures.values(), ({ profile }) => profile);
  }

  read({ full, departed, profiles, poses }: Bulletin): void {
    if (full) {
      const present = new Set(profiles?.map(({ player }) => player));
      for (const player of this.figures.keys()) if (!present.has(player)) this.remove(player);
    }
    for (const player of departed ?? []) this.remove(player);
    for (const profile of profiles ?? []) this.introduce(Object.freeze(profile));
    for (const [player, packed] of poses ?? []) {
      const figure = this.figures.get(player);
      if (!figure) continue;
      const goal = unpackPose(packed);
      if (!figure.goal) copyPose(figure.avatar, goal);
      figure.goal = goal;
    }
    if (full || departed || profiles) this.list();
  }

  update(dtSeconds: number): void {
    if (this.figures.size === 0) return;
    const share = 1 - Math.exp(-dtSeconds / GLIDE_SECONDS);
    for (const { avatar, goal } of this.figures.values()) {
      if (!goal) continue;
      glide(avatar.position, goal.position, share);
      glide(avatar.forward, goal.forward, share);
    }
  }

  private introduce(profile: PlayerProfile): void {
    const figure = this.figures.get(profile.player);
    if (!figure) {
      this.figures.set(profile.player, { avatar: { ...profile, ...blankPose() }, profile, goal: undefined });
      this.hub.commit('playerJoined', profile);
    } else if (!jsonEqual(figure.profile, profile)) {
      figure.profile = profile;
      Object.assign(figure.avatar, profile);
      this.hub.commit('playerChanged', profile);
    }
  }

  private remove(player: string): void {
    if (this.figures.delete(player)) this.hub.commit('playerLeft', { player });
  }

  private list(): void {
    const avatars = Array.from(this.figures.values(), ({ avatar }) => avatar);
    const same = avatars.length === this.avatars.length && avatars.every((one, index) => one === this.avatars[index]);
    if (!same) this.avatars = Object.freeze(avatars);
  }
}
