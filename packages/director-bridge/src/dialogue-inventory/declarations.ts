import type { CompileOptions } from '@directors/dialogue-director/yarn';

/** What `dialogueInventory` offers to scripts, for `compileYarn`. */
export const inventoryDeclarations: Required<CompileOptions> = {
  functions: {
    has_item: { params: ['string', 'number'], optional: 1, returns: 'boolean' },
    item_count: { params: ['string'], returns: 'number' },
    is_equipped: { params: ['string'], returns: 'boolean' },
    can_trade: { params: ['string', 'any'], rest: 'any', returns: 'boolean' },
  },
  commands: {
    give: { params: ['string', 'number'], optional: 1 },
    take: { params: ['string', 'number'], optional: 1 },
    trade: { params: ['string', 'any'], rest: 'any' },
  },
};
