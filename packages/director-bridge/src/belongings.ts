import type * as z from 'zod/mini';
import { callable } from './adapter-options';

/** Says which containers are a player's own. Only the bag has to exist. */
export interface BelongingsOptions {
  /** The default is `<player>.bag`. */
  readonly bag?: (player: string) => string;
  /** The default is `<player>.equipment`. */
  readonly equipment?: (player: string) => string;
  /** Where a gift that does not fit waits. The default is `<player>.overflow`. */
  readonly overflow?: (player: string) => string;
}

/** The schemas of `BelongingsOptions`. */
export function belongingsShape(): Record<keyof BelongingsOptions, z.ZodMiniType> {
  return { bag: callable(), equipment: callable(), overflow: callable() };
}

/** The ids of one player's containers. */
export interface Belongings {
  readonly bag: string;
  readonly equipment: string;
  readonly overflow: string;
}

/** Works out the ids of a player's containers. */
export function belongingsOf({ bag, equipment, overflow }: BelongingsOptions, player: string): Belongings {
  return {
    bag: bag?.(player) ?? `${player}.bag`,
    equipment: equipment?.(player) ?? `${player}.equipment`,
    overflow: overflow?.(player) ?? `${player}.overflow`,
  };
}
