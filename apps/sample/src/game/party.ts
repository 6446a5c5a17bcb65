import { createState } from '@directors/director-bridge';
import type { PreparedPart, SavePart } from '@directors/director-bridge/save';
import * as z from 'zod/mini';
import { type Avatar, LAYOUTS, SCENES, type SceneId } from './world';

const avatarsSchema = z.array(z.object({ player: z.string(), x: z.number(), z: z.number(), facing: z.number() }));

/** Where the players are. They change rooms together. Avatars move each frame, so they are saved but not watched. */
export class Party implements SavePart {
  readonly place = createState({ schema: z.object({ scene: z.enum(SCENES) }), initial: { scene: 'kitchen' } });
  avatars: readonly Avatar[] = [];
  /** Hears that the game has moved a player, as a server must in order to tell their client. */
  onRespawn: ((avatar: Avatar) => void) | undefined;

  get scene(): SceneId {
    return this.place.getSnapshot().scene;
  }

  join(player: string): Avatar {
    const avatar = { player, x: 0, z: 0, facing: 0 };
    this.avatars = [...this.avatars, avatar];
    this.respawn(player);
    return avatar;
  }

  leave(player: string): void {
    this.avatars = this.avatars.filter((avatar) => avatar.player !== player);
  }

  travel(scene: SceneId): void {
    this.place.set({ scene });
    for (const { player } of this.avatars) this.respawn(player);
  }

  /** Puts a player at the room's entrance. */
  respawn(player: string): void {
    const avatar = this.avatars.find((other) => other.player === player);
    if (!avatar) return;
    Object.assign(avatar, this.entranceOf(avatar));
    this.onRespawn?.(avatar);
  }

  save(): Avatar[] {
    return this.avatars.map((avatar) => ({ ...avatar }));
  }

  prepareLoad(data: unknown): PreparedPart {
    const saved = new Map(z.parse(avatarsSchema, data).map((avatar) => [avatar.player, avatar]));
    return {
      ok: true,
      commit: () => {
        for (const avatar of this.avatars) Object.assign(avatar, saved.get(avatar.player) ?? this.entranceOf(avatar));
      },
      announce: () => {
        for (const avatar of this.avatars) this.onRespawn?.(avatar);
      },
    };
  }

  /** Every other player stands a step to the side. */
  private entranceOf(avatar: Avatar): Omit<Avatar, 'player'> {
    const { x, z } = LAYOUTS[this.scene].entrance;
    return { x: x + (this.avatars.indexOf(avatar) % 2) * 0.8, z, facing: Math.PI };
  }
}
