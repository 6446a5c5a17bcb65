import type { Json, Point, Text } from '@directors/kit';

/** The four buttons that a prompt can offer, in the order they are listed. */
export const SLOTS = ['primary', 'secondary', 'tertiary', 'quaternary'] as const;

/** One of the four semantic buttons. The game decides which key each is. */
export type Slot = (typeof SLOTS)[number];

/** Whom and what a condition is asked about. */
export interface ConditionContext {
  readonly player: string;
  readonly targetId: string;
  readonly interactionId: string;
}

/** `true` offers the option and `false` hides it. A text, or a refusal, shows it disabled with that reason. */
export type ConditionAnswer = boolean | Text | { readonly ok: true } | { readonly ok: false; readonly reason: Text };

/** Says whether an option is on offer. It is asked every frame for the focus, and must change nothing. */
export type Condition = (context: ConditionContext) => ConditionAnswer;

/** One thing that a player can do with a target. It has at most one of `hold`, `mash` and `automatic`. */
export interface OptionDefinition {
  /** The exact id that picks a route. It is unique on its target. */
  readonly interactionId: string;
  /** Without a slot, the option is for menus, and is requested by its id. */
  readonly slot?: Slot;
  /** Defaults to the interaction id. */
  readonly label?: Text;
  readonly icon?: string;
  /** Seconds for which it must be held. */
  readonly hold?: number;
  /** Presses that it takes. The count lapses after `timeout` seconds without one, which defaults to 1. */
  readonly mash?: number | { readonly presses: number; readonly timeout?: number };
  /** Runs by itself, once each time that a player comes into range. Without a slot it is in no prompt. */
  readonly automatic?: boolean;
  /** Seconds before it can be used again. */
  readonly cooldown?: number;
  /** How many times it can be used. After that it leaves the prompt. */
  readonly uses?: number;
  /** Counts the uses, the cooldown or (with `true`) both for each player apart. By default they are shared. */
  readonly perPlayer?: boolean | 'uses' | 'cooldown';
  /** Success takes the target out of the world for good, as picking it up does. */
  readonly consumesTarget?: boolean;
  readonly condition?: Condition;
  /** The game's own JSON, passed on in the resolved option and in the command. */
  readonly data?: Json;
}

/** The room that a target takes up. With both fields it is a box with rounded edges, and with neither a point. */
export interface Shape {
  /** The radius of a sphere, or of a circle in 2D. */
  readonly radius?: number;
  /** The whole width, height and depth of a box that is aligned with the world's axes. */
  readonly size?: Point;
}

/** Something in the world that players can interact with. */
export interface TargetDefinition extends Shape {
  /** Uses, cooldowns and state belong to this id, in saves and across scenes. */
  readonly id: string;
  /** The centre of the shape. */
  readonly position: Point;
  /** How near the pose must be to the shape's surface. Defaults to the Director's `defaultRange`. */
  readonly range?: number;
  /** The higher one wins among targets that are about equally well aimed at. Defaults to 0. */
  readonly priority?: number;
  /** The target's name, for the heading of a prompt. */
  readonly label?: Text;
  /** Where the prompt stands, from the centre. */
  readonly anchorOffset?: Point;
  /** Whether it starts enabled. What `setEnabled` or a save has said about this id comes first. */
  readonly enabled?: boolean;
  /** With `false`, the line-of-sight port is never asked about it. */
  readonly requiresLineOfSight?: boolean;
  readonly options?: readonly OptionDefinition[];
  /** Hears `false` when the target is consumed, or is registered or loaded as consumed, and `true` when it is back. */
  readonly onPresence?: (present: boolean) => void;
  /** The game's own JSON, passed on in the focus and in the command. */
  readonly data?: Json;
}

/** How a player picks a target. `auto` is `mouse-cursor` while a pointer is set, and `view-center` otherwise. */
export type TargetingMode = 'auto' | ActiveMode;

/** The mode in force, once `auto` is resolved. */
export type ActiveMode = 'view-center' | 'mouse-cursor' | 'proximity';

/** How one player targets. */
export interface PlayerSettings {
  /** Defaults to `auto`. */
  readonly mode?: TargetingMode;
  /** How far the pointer may miss a shape, as a share of the viewport's height. Defaults to 0.04. */
  readonly pointerRadius?: number;
  /** How far the centre of a camera's view may miss a shape, as a share of the viewport's height. Defaults to 0.2. */
  readonly viewRadius?: number;
  /** How far the pose's `forward` may miss a shape where there is no camera, in degrees. Defaults to 20. */
  readonly aimAngle?: number;
  /** In `proximity`, how far to either side of `forward` a target may lie, in degrees. Defaults to 180. */
  readonly facingAngle?: number;
  /** How much worse than the best the focus may score and still be kept, as a share. Defaults to 0.25. */
  readonly stickiness?: number;
}

/** Where a player is. Range is measured from here. */
export interface Pose {
  readonly position: Point;
  /** The way the player faces, of any length. Left out or zero, the player faces no way in particular. */
  readonly forward?: Point;
}

/** A perspective or orthographic camera. */
export interface Camera {
  /** The projection matrix times the view matrix: 16 numbers, column-major. */
  readonly viewProjection: ArrayLike<number>;
  /** The viewport's width over its height. Left out, it is read from the matrix. */
  readonly aspect?: number;
}

/** A place in the player's viewport, in normalised device coordinates: −1 to 1, with y up. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
}
