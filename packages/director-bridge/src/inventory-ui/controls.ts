import { directorError, OK, type Result, refuse } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import type { OpenResult } from './admission';
import type { ContainerVisit, WorkshopVisit } from './options';
import type { Sitting } from './sitting';
import { INVENTORY_IDS } from './surfaces';

/** Opens and closes one player's panels, where the Inventory Director runs. Its calls need no `this`. */
export interface InventoryPanels {
  readonly isOpen: boolean;
  /** Opens the bag, beside the equipment if the player has any. */
  readonly openBag: () => OpenResult;
  /** Opens a chest or a vendor beside the bag. Calling this is what grants the player access. */
  readonly openContainer: (visit: string | ContainerVisit) => OpenResult;
  /** Opens recipes beside the bag. */
  readonly openCrafting: (visit?: WorkshopVisit) => OpenResult;
  readonly close: () => void;
}

/** Kept by screen, so that one plugin can serve any number of games. */
export const controlsByScreen = /* @__PURE__ */ new WeakMap<Screen, InventoryPanels>();

/** The public face of a sitting. */
export function controlsOf(sitting: Sitting): InventoryPanels {
  return {
    get isOpen(): boolean {
      return sitting.isOpen;
    },
    openBag: () => sitting.open(),
    openContainer(given): OpenResult {
      const visit = typeof given === 'string' ? { container: given } : given;
      const { container, takeOnly } = visit;
      // The bag beside itself would be two views of the same slots.
      if (container === sitting.own.bag) return sitting.open(undefined, visit);
      return sitting.open({ kind: 'container', container, takeOnly }, visit);
    },
    openCrafting: (visit = {}) => sitting.open({ ...visit, kind: 'crafting' }, visit),
    close: () => sitting.close(),
  };
}

/** A player's panels. It throws `not-connected` unless `inventoryUI` serves this screen. */
export function inventoryPanels(screen: Screen): InventoryPanels {
  const panels = controlsByScreen.get(screen);
  if (panels) return panels;
  throw directorError('not-connected', 'This screen has no inventory panels. Add inventoryUI() to the plugins.');
}

/**
 * Opens or closes the bag as the player would, for a key or a button: not in a conversation, and not under a modal.
 * It presses the HUD's button, so it works on a remote client's screen too.
 */
export function toggleBag(screen: Screen): Result {
  const presentationId = INVENTORY_IDS.launcher;
  if (screen.get(presentationId)) return screen.submitEntry({ presentationId, entryId: 'bag' });
  const panels = controlsByScreen.get(screen);
  if (!panels) return refuse('unknown-presentation');
  if (screen.input.gameplaySuppressed) return refuse('gameplay-suppressed');
  if (!panels.isOpen) return panels.openBag();
  panels.close();
  return OK;
}
