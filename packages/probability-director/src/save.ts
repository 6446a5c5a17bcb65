/** What a save holds for ids that the game does not define now. It is kept, saved again, and used if they return. */
export type ProbabilityLoadReport = {
  readonly keptAside: readonly { readonly kind: 'check' | 'table' | 'bag' | 'streak'; readonly id: string }[];
};
