import type { Focus, InteractionRefusal } from '@directors/interaction-director';
import type { Text } from '@directors/kit';
import type { SurfaceDefinitions } from '@directors/ui-director';

/** How the focus is shown. A `prompt` and a `panel` are worked by the slots' buttons, and a `list` by navigation too. */
export type FocusStyle = 'prompt' | 'list' | 'panel';

/** How the menu of all the focus's options is shown. */
export type MenuStyle = 'context-menu' | 'radial';

/** What `interactionUI` takes. */
export interface InteractionUIOptions {
  /** The default is `prompt`. A function picks for each target, and with `null` shows nothing. */
  readonly style?: FocusStyle | ((focus: Focus, player: string) => FocusStyle | null);
  /** The default is `context-menu`. */
  readonly menu?: MenuStyle;
  /** What a player is told of a refusal. `null` says nothing, and `undefined` keeps the default. */
  readonly feedback?: (refusal: InteractionRefusal) => Text | null | undefined;
  /** With `false`, the hand's camera is not copied to the screen. */
  readonly shareCamera?: boolean;
}

/** The ids of this adapter's presentations. */
export const PRESENTATIONS = {
  focus: 'interaction',
  menu: 'interaction-menu',
  feedback: 'interaction-feedback',
} as const;

const MENU = { layer: 'overlay', popup: true, inputMode: 'game-and-ui', cursor: 'show' } as const;

/** A surface for each style, named `interaction-<style>`, and one for feedback. */
export const SURFACES: SurfaceDefinitions = {
  // An interactive surface takes the arrow keys and Confirm, which a player who is walking about still needs.
  'interaction-prompt': { layer: 'world', interactive: 'passthrough', skin: 'prompt' },
  'interaction-panel': { layer: 'hud', skin: 'panel', placement: 'end' },
  'interaction-list': { layer: 'world', navigation: { layout: 'list' }, skin: 'prompt' },
  'interaction-context-menu': { ...MENU, skin: 'context-menu' },
  'interaction-radial': { ...MENU, navigation: { layout: 'radial' }, skin: 'radial' },
  'interaction-feedback': { layer: 'notification', duration: 2.5, skin: 'toast' },
};
