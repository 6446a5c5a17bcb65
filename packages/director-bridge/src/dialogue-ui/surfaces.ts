import type { SurfaceDefinition } from '@directors/ui-director';

/** The id of the presentation that shows a player's conversation. */
export const DIALOGUE_ID = 'dialogue';

/** The surface types of a conversation: a player's own, the same while a command runs, and one that is watched. */
export type DialogueSurface = 'dialogue' | 'dialogue-waiting' | 'dialogue-audience';

/**
 * The default surfaces. Hiding and suppression belong to these and not to the adapter, so that they end with the
 * presentation however the conversation ends, and hold on a remote client too.
 */
export const dialogueSurfaces: Readonly<Record<DialogueSurface, SurfaceDefinition>> = {
  dialogue: {
    layer: 'overlay',
    skin: 'dialogue',
    inputMode: 'ui-only',
    captures: true,
    cursor: 'show',
    hides: ['hud'],
    suppressesGameplay: true,
  },
  // It has no text and takes no focus, and so leaves the stage to a cutscene or to a panel that the command opens.
  'dialogue-waiting': {
    layer: 'overlay',
    skin: 'dialogue',
    interactive: false,
    cursor: 'show',
    hides: ['hud'],
    suppressesGameplay: true,
  },
  'dialogue-audience': { layer: 'overlay', skin: 'dialogue', interactive: false },
};
