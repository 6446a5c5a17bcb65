import type { SurfaceDefinition } from '@directors/ui-director';

/** The ids of the presentations. A chest, a vendor, a pouch and the overflow all appear as `container`. */
export const INVENTORY_IDS = {
  launcher: 'inventory:launcher',
  bag: 'inventory:bag',
  equipment: 'inventory:equipment',
  container: 'inventory:container',
  crafting: 'inventory:crafting',
  amount: 'inventory:amount',
} as const;

/** The surface types of `inventoryUI`. */
export type InventorySurface = 'bag-launcher' | 'bag' | 'equipment' | 'chest' | 'vendor' | 'crafting' | 'amount';

// The game keeps its input, so that a player can walk away from a chest.
const PANEL = { layer: 'panel', inputMode: 'game-and-ui', cursor: 'show', cancelCloses: true } as const;

/** The default surfaces. */
export const inventorySurfaces: Readonly<Record<InventorySurface, SurfaceDefinition>> = {
  // A prompt can be clicked with a free cursor, and yet takes no keys from the game.
  'bag-launcher': { layer: 'hud', skin: 'prompt', placement: 'bottom-end' },
  bag: { ...PANEL, slot: 'right', skin: 'grid', navigation: { layout: 'spatial', columns: 5 } },
  equipment: { ...PANEL, slot: 'left', skin: 'grid', navigation: { layout: 'spatial', columns: 3 } },
  chest: { ...PANEL, slot: 'left', skin: 'grid', navigation: { layout: 'spatial', columns: 5 } },
  vendor: { ...PANEL, slot: 'left', skin: 'grid', navigation: { layout: 'spatial', columns: 5 } },
  crafting: { ...PANEL, slot: 'left', skin: 'panel', navigation: { focusDisabled: true } },
  amount: { layer: 'modal', inputMode: 'ui-only', cursor: 'show', cancelCloses: true, skin: 'panel' },
};
