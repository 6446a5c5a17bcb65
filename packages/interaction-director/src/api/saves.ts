/** What one option has spent, for everyone or for one player. */
export interface SavedUsage {
  readonly interactionId: string;
  /** `null` where it is shared. */
  readonly player: string | null;
  readonly spent: number;
  /** Seconds left. */
  readonly cooldown: number;
}

/** How one target differs from its definition. */
export interface SavedTarget {
  readonly id: string;
  /** `null` where the definition decides. */
  readonly enabled: boolean | null;
  readonly consumed: boolean;
  readonly usage: readonly SavedUsage[];
}

/** An automatic option that has run for a player who is still in its range. */
export interface SavedEntry {
  readonly player: string;
  readonly targetId: string;
  readonly interactionId: string;
}

/** The `state` of a save. Positions and poses are the game's, and are not in it. */
export interface InteractionSaveState {
  readonly targets: readonly SavedTarget[];
  readonly entered: readonly SavedEntry[];
}

/** What a load has to tell. */
export interface InteractionLoadReport {
  /** Targets and options that are not registered now. Their state is saved again, and applies when they return. */
  readonly keptAside: readonly { readonly targetId: string; readonly interactionId?: string }[];
}
