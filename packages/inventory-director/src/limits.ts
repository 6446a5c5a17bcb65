/** The sizes that an inventory supports. Anything past one is refused, with the cause. */
export const LIMITS = {
  /** Slots or grid cells in one container, and stacks in one that has no size. */
  slots: 100_000,
  /** Bags inside each other. A pouch in a backpack in a chest is 2. */
  nesting: 8,
  /** The width or height of an item, in grid cells. */
  itemSide: 32,
  /** Inputs, tools or outputs of one recipe, each. */
  recipeParts: 64,
  /** The most that `craftable` says of a recipe that uses nothing up. */
  freeCrafts: 100,
  /** Units of one item in one call, and in one container. */
  quantity: Number.MAX_SAFE_INTEGER,
} as const;
