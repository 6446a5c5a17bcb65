/** The bridge's limits. */
export const LIMITS = {
  /** How many updates `whenReady` waits for its source, unless it is told another number. */
  retryUpdates: 120,
  /** The longest name of a save slot, in UTF-8 bytes. It has to fit in a file's name. */
  slotNameBytes: 64,
} as const;
