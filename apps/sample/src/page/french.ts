/** The French of the game's texts. */
export const FRENCH: Readonly<Record<string, string>> = {};
