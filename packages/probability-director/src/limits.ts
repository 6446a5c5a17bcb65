/** The bounds on input, work and memory. Input past one throws `limit-exceeded`, unless its line says otherwise. */
export const LIMITS = {
  /** Characters in one notation. */
  notationLength: 1000,
  /** Brackets, functions, signs and powers inside one another. */
  notationDepth: 32,
  /** Dice written in one notation. */
  dice: 10_000,
  /** Dice in one roll if every explosion ran to the cap. */
  diceAfterExplosions: 250_000,
  /** Sides of one die. */
  sides: 1_000_000,
  /** The highest `explosionCap`. Past it: `invalid-options`. */
  explosionCap: 100,
  /** Different totals in any part of a calculation of odds. Past it: `odds-too-complex`. */
  outcomes: 200_000,
  /** Steps in one calculation of odds, each about one multiplication. Past it: `odds-too-complex`. */
  oddsWork: 50_000_000,
  /** Tables inside one another. */
  tableDepth: 32,
  /** Entries picked, tables entered and dice rolled in one draw. */
  drawSteps: 100_000,
  /** The lowest chance above 0 of a pseudo-random streak. */
  pseudoRandomChance: 0.0001,
  /** Results in the log. The oldest makes way. */
  logEntries: 100,
  /** Different totals in the odds of a logged result. Past it they are `null`. */
  loggedOutcomes: 2000,
  /** Parsed notations that one director remembers. The oldest makes way. */
  cachedNotations: 1000,
  /** Totals in all the odds that one director remembers. The oldest make way. */
  cachedOutcomes: 400_000,
} as const;
