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

  /** Puts a player at the room's entrance. Every other one stands a step to the side. */
  respawn(player: string): void {
    const { x, z } = LAYOUTS[this.scene].entrance;
    for (const [index, avatar] of this.avatars.entries()) {
      if (avatar.player !== player) continue;
      Object.assign(avatar, { x: x + (index % 2) * 0.8, z, facing: Math.PI });
      this.onRespawn?.(avatar);
    }
  }

  save(): Avatar[] {
    return this.avatars.map((avatar) => ({ ...avatar }));
  }

  prepareLoad(data: unknown): PreparedPart {
    const saved = new Map(z.parse(avatarsSchema, data).map((avatar) => [avatar.player, avatar]));
    const commit = (): void => {
      for (const avatar of this.avatars) {
        this.respawn(avatar.player);
        Object.assign(avatar, saved.get(avatar.player));
      }
    };
    return { ok: true, commit };
  }
}
