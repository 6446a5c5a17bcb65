import { COMMANDS, type Command } from '../api/action';
import type { Screen } from '../api/screen';
import type { Stage } from './stage';

/** The share of its height that a surface scrolls by in one step. */
const SCROLL_STEP = 0.4;

/** Carries out an action of the `ui` context, and says whether the UI used it. */
export function runCommand(action: string, screen: Screen, stage: Stage): boolean {
  const host = screen.activeId === null ? undefined : stage.hosts.get(screen.activeId);
  switch (action) {
    case 'left':
    case 'right': {
      // Right-to-left text mirrors rows, grids and sliders, and leaves a wheel as it is.
      const mirrored = host && host.surface.navigation.layout !== 'radial' && stage.viewport.rightToLeft;
      return screen.navigate((action === 'left') === Boolean(mirrored) ? 'right' : 'left');
    }
    case 'options':
      return Boolean(host?.view?.options?.()) || (screen.focus !== null && screen.openMenu().ok);
    case 'carry':
      if (!screen.drag) return screen.focus !== null && screen.startDrag().ok;
      screen.drop();
      return true;
    case 'scrollUp':
    case 'scrollDown':
      return scroll(host?.body.querySelector('.dui-scroll'), action === 'scrollUp' ? -1 : 1);
    default:
      return COMMANDS.includes(action as Command) && screen.navigate(action as Command);
  }
}

function scroll(element: Element | null | undefined, direction: number): boolean {
  if (!element || element.scrollHeight <= element.clientHeight) return false;
  element.scrollBy({ top: direction * element.clientHeight * SCROLL_STEP });
  return true;
}
