/** What `inventoryUI` offers to scripts in a game that has a Dialogue Director, for `compileYarn`. */
export const inventoryUIDeclarations = {
  functions: {},
  commands: {
    open_container: { params: ['string'] },
    open_crafting: { params: ['string'], optional: 1 },
  },
} as const;
