import { type ErrorHandler, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import type { Bindings } from './input/bindings';
import type { Controls } from './input/controls';
import type { Device } from './input/seats';
import type { Renderer } from './renderer';
import type { Translate } from './wording';

/** What a settings screen may change while the UI is mounted. */
export interface DisplaySettings {
  readonly translate?: Translate;
  /** The characters that the typewriter shows in a second: 45 by default, and `Infinity` for all at once. */
  readonly textSpeed?: number;
  /** Gives the image or the emoji for an icon's name, or nothing to use the name as it is. */
  readonly icons?: (name: string) => string | undefined;
}

/** What `mount` takes. */
export interface MountOptions extends DisplaySettings {
  /** The player's part of the page. The UI covers it, or the whole window if it is the body or has no size. */
  readonly root: HTMLElement;
  /** This player's devices. By default those that nobody names, each of which goes to one player. */
  readonly devices?: readonly Device[];
  /** The game's own renderers, by surface type. */
  readonly renderers?: Readonly<Record<string, Renderer>>;
  /** The player's actions and inputs. By default, the built-in ones. */
  readonly bindings?: Bindings;
  /** Shows a stick and buttons while touch is in use. It is on by default if `bindings` is given. */
  readonly touchControls?: boolean;
  /**
   * Whether a hidden cursor locks the pointer. By default it does once the game has asked for `hide`, or has read
   * `takeLook`. With false, the lock is never taken or freed.
   */
  readonly pointerLock?: boolean;
  /** Receives what a renderer, `translate` or a listener threw. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** One player's UI on a page. */
export interface MountedUI {
  /** The element that was added to the root. */
  readonly element: HTMLElement;
  readonly controls: Controls;
  /** Changes settings, and draws everything again. Call it with nothing after changing the language in place. */
  configure(settings?: DisplaySettings): void;
  /** Draws now what would be drawn in a microtask or on the next frame. */
  flush(): void;
  /** Takes away the elements and every listener. Removing the player does the same. The screen is left as it is. */
  dispose(): void;
}

function settingsShape(): Record<keyof DisplaySettings, z.ZodMiniType> {
  const speed = z.custom((value) => typeof value === 'number' && value > 0, 'expected a number above 0');
  return { translate: z.optional(callable()), icons: z.optional(callable()), textSpeed: z.optional(speed) };
}

function callable(): z.ZodMiniType {
  return z.custom((value) => typeof value === 'function', 'expected a function');
}

/** Throws `invalid-options` for settings that are wrong. */
export function checkSettings(settings: DisplaySettings): void {
  parseOrThrow(z.object(settingsShape()), settings, 'settings', 'invalid-options');
}

/** Throws `invalid-options` for options that are wrong. */
export function checkOptions(options: MountOptions): void {
  const schema = z.object({
    ...settingsShape(),
    root: z.custom((root) => (root as Node | undefined)?.isConnected, 'expected an element that is in the document'),
    renderers: z.optional(z.record(z.string(), callable())),
  });
  parseOrThrow(schema, options, 'options', 'invalid-options');
}
