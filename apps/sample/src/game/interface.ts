import {
  createUIDirector,
  type Screen,
  type Span,
  type SurfaceDefinition,
  type UIDirector,
} from '@directors/ui-director';
import { say } from './english';
import type { SceneId } from './world';

const MENU = { layer: 'modal', inputMode: 'ui-only', cursor: 'show', skin: 'panel' } as const;
const CURTAIN: SurfaceDefinition = { ...MENU, hides: ['world', 'hud', 'panel', 'overlay', 'notification'] };

/** A line of help: the key or button that the player has for an action, and what it does. */
function hint(glyph: string, text: Span['text']): Span[] {
  return [{ text: '\n' }, { text: '·', glyph }, { text: '  ' }, { text }];
}

function action(name: string, fallback: string): Span['text'] {
  return { key: `ui.action.${name}`, fallback };
}

/** Makes a UI Director with the game's own surfaces. The adapters bring theirs. */
export function createInterface(): UIDirector {
  return createUIDirector({
    surfaces: {
      title: CURTAIN,
      ending: CURTAIN,
      menu: { ...MENU, cancelCloses: true },
      journal: { ...MENU, navigation: { focusDisabled: true } },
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
              { text: say('intro.walk') },
              { text: '\n' },
              ...hint('primary', action('primary', 'Interact')),
              ...hint('bag', say('bag')),
              ...hint('journal', say('journal')),
              ...hint('pause', action('pause', 'Pause')),
              ...hint('passthrough', action('passthrough', 'Free the cursor')),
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
