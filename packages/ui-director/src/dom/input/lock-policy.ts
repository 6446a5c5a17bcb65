import type { Screen } from '../../api/screen';
import { inModalLayer } from '../../surfaces';

/** What is wanted of the pointer lock. With `leave` it is the game's own affair. */
export type LockWish = 'lock' | 'free' | 'leave';

/**
 * What a screen's cursor policy means for the lock. The default baseline hides the cursor, but a game that is played
 * by pointing must not lose its mouse to a default. So that alone locks only if `mouseLook` says that the game turns by it.
 */
export function lockWish(screen: Screen, mouseLook: boolean): LockWish {
  if (screen.input.cursor === 'show') return 'free';
  if (screen.inputCauses.cursor.kind !== 'baseline') return 'lock';
  if (needsMouse(screen)) return 'free';
  return mouseLook || screen.baseline.cursor === 'hide' ? 'lock' : 'leave';
}

/** A window that says nothing of the cursor still has to be reachable by mouse. */
function needsMouse({ input, activeId, surfaceOf }: Screen): boolean {
  if (input.mode !== 'game-only') return true;
  const surface = activeId === null ? undefined : surfaceOf(activeId);
  if (!surface || surface.inputMode) return false;
  return Boolean(surface.popup) || surface.layer === 'panel' || inModalLayer(surface);
}
