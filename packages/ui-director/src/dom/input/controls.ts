import type { Unsubscribe, Watchable } from '@directors/kit';
import type { Bindings } from './bindings';
import type { Glyph } from './glyphs';
import type { DeviceKind, Input, InputFamily } from './inputs';
import type { Vector } from './pointer';
import type { Device } from './seats';

/** The events of one player's controls. */
export interface ControlsEvents {
  pressed: { readonly player: string; readonly action: string };
  /** Follows each `pressed` once. It is `cancelled` if a menu, a blur or the like ended it, and not the player. */
  released: { readonly player: string; readonly action: string; readonly cancelled: boolean };
  deviceChanged: { readonly player: string; readonly device: DeviceKind };
  /** The player or the browser ended the pointer lock. The `pause` action follows, as Escape sends no key then. */
  pointerLockLost: { readonly player: string };
}

/** The public state of one player's controls. */
export interface ControlsSnapshot {
  /** The device that was used last. */
  readonly device: DeviceKind;
  /** From the top of the stack down. */
  readonly contexts: readonly string[];
  readonly pointerLocked: boolean;
  /** Whether `nextInput` is waiting. */
  readonly listening: boolean;
}

/** One player's keyboard, mouse, touch and pads, as named game actions. It hears only what the UI left unused. */
export interface Controls extends Watchable<ControlsEvents, ControlsSnapshot> {
  readonly bindings: Bindings;
  /** Listens to the presses of one action. */
  onPress(action: string, listener: () => void): Unsubscribe;
  isPressed(action: string): boolean;
  /** How far an action is pressed, from 0 to 1. */
  strength(action: string): number;
  /** Where the player steers: x right and y forward, at most 1 long. */
  readonly move: Readonly<Vector>;
  /** The radians to turn by, x right and y up: the mouse and finger since the last call, and the stick for this long. */
  takeLook(dtSeconds: number): Readonly<Vector>;
  /** The free mouse cursor, from −1 to 1 with y up. Null under pointer lock, off the viewport and on other devices. */
  readonly pointer: Readonly<Vector> | null;
  /** Puts a context on top of the stack until the returned call. An `exclusive` one shuts out those below. */
  pushContext(context: string, options?: { readonly exclusive?: boolean }): Unsubscribe;
  /** What to draw for an action: on the device last used, unless a family is named. */
  glyph(action: string, family?: InputFamily): Glyph | undefined;
  /** Takes the next press for rebinding. Gives null for Escape, Start, a tap, a blur or another call. */
  nextInput(): Promise<Input | null>;
  /** Ends that wait. */
  stopListening(): void;
  /** Gives this player other devices. With `undefined` they share those that nobody names. */
  setDevices(devices: readonly Device[] | undefined): void;
}
