import type { Point, Text } from '@directors/kit';
import type { OptionDefinition, Shape } from './definitions';

/** A registered target. Once it is unregistered, reads are harmless and changes throw `unregistered`. */
export interface Target {
  readonly id: string;
  /** A copy of the centre. */
  readonly position: Required<Point>;
  readonly registered: boolean;
  readonly enabled: boolean;
  /** Whether it has been taken out of the world. This outlives unregistering, and is saved. */
  readonly consumed: boolean;
  /** Moves the centre. A 2D game leaves `z` out. */
  moveTo(x: number, y: number, z?: number): void;
  /** Replaces the shape. */
  setShape(shape: Shape): void;
  setRange(range: number): void;
  setPriority(priority: number): void;
  setLabel(label: Text | undefined): void;
  /** Replaces all options. What each interaction id has spent stays spent. */
  setOptions(options: readonly OptionDefinition[]): void;
  /** A disabled target takes no focus and no request. This outlives unregistering, and is saved. */
  setEnabled(enabled: boolean): void;
  /** Takes it out of the world, as an option with `consumesTarget` does, or puts it back. */
  setConsumed(consumed: boolean): void;
  /** Seconds until an option can be used again. Name the player where the cooldown is per player. */
  cooldownLeft(interactionId: string, player?: string): number;
  /** How many more times an option can be used, or `Infinity`. Name the player where uses are per player. */
  usesLeft(interactionId: string, player?: string): number;
  /** Takes it off the Director, as on a change of scene. Twice is harmless. */
  unregister(): void;
}
