export type { BelongingsOptions } from '../belongings';
export type { OpenResult } from './admission';
export { type InventoryPanels, inventoryPanels, toggleBag } from './controls';
export { inventoryUIDeclarations } from './declarations';
export { type PanelDestination, type RoutedCommand, toContainer, toCrafting } from './destinations';
export type {
  ContainerVisit,
  InventoryUIOptions,
  ItemAction,
  ItemInHand,
  Visit,
  Workshop,
  WorkshopVisit,
} from './options';
export { type InventoryUIDirectors, inventoryUI } from './plugin';
export { INVENTORY_IDS, type InventorySurface, inventorySurfaces } from './surfaces';
