/** What is remembered, and saved, of an actor's attempts at a check. */
export type CheckRecord = {
  readonly check: string;
  readonly actor: string;
  readonly subject?: string;
  readonly attempts: number;
  /** Whether the latest attempt passed. */
  readonly success: boolean;
  /** The highest modifier sum of any attempt, with any number that the notation adds to its dice. */
  readonly bestBonus: number;
};
