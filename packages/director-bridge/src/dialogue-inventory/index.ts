export type { BelongingsOptions } from '../belongings';
export { inventoryDeclarations } from './declarations';
export { type DialogueInventoryDirectors, dialogueInventory } from './plugin';
