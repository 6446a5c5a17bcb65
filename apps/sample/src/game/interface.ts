import {
  createUIDirector,
  type Screen,
  type Span,
  type SurfaceDefinition,
  type UIDirector,
} from '@directors/ui-director';
import { type Phrase, say } from './english';
import type { SceneId } from './world';

const MENU = { layer: 'modal', inputMode: 'ui-only', cursor: 'show', skin: 'panel' } as const;
const CURTAIN: SurfaceDefinition = { ...MENU, hides: ['world', 'hud', 'panel', 'overlay', 'notification'] };

/** A line of help, with the key or button that the player has for each action. */
function hint(phrase: Phrase, ...actions: string[]): Span[] {
  return [{ text: '\n' }, ...actions.flatMap((glyph) => [{ text: '', glyph }, { text: ' ' }]), { text: say(phrase) }];
}

/** The page shows these only to a player at a keyboard. */
function atKeyboard(spans: Span[]): Span[] {
  return spans.map((span) => ({ ...span, styles: ['keyboard'] }));
}

/** Makes a UI Director with the game's own surfaces. The adapters bring theirs. */
export function createInterface(): UIDirector {
  return createUIDirector({
    surfaces: {
      title: CURTAIN,
      ending: CURTAIN,
      menu: { ...MENU, cancelCloses: true },
      journal: { ...MENU, cancelCloses: true, navigation: { focusDisabled: true } },
      // In place of the built-in ones, which would cover the minimap, and prompts and menus.
      toast: { layer: 'notification', skin: 'toast', placement: 'top', duration: 4, maxVisible: 3 },
      banner: { layer: 'world', order: -1, skin: 'banner', placement: 'top', duration: 3 },
      tracker: { layer: 'hud', placement: 'top-start' },
      minimap: { layer: 'hud', placement: 'top-end' },
    },
    modals: {
      intro: {
        startup: true,
        pages: [
          { title: say('title'), text: say('intro.story'), confirmText: say('intro.next') },
          {
            title: say('intro.controls'),
            text: [
              { text: say('hint.map') },
              ...atKeyboard(hint('hint.walk', 'moveForward', 'moveLeft', 'moveBack', 'moveRight')),
              ...hint('hint.use', 'primary'),
              ...hint('hint.bag', 'inventory'),
              ...hint('journal', 'journal'),
              ...atKeyboard([...hint('hint.cursor', 'passthrough'), ...hint('hint.inspector')]),
            ],
            confirmText: say('intro.begin'),
          },
        ],
      },
    },
  });
}

/** Shows the title of a room. */
export function announce(screen: Screen, scene: SceneId): void {
  screen.banner({ title: say(`scene.${scene}`), text: say(`scene.${scene}.note`) });
}
