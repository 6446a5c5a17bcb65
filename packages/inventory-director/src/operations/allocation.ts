/** Units that are alike as far as a recipe can tell. */
export interface Supply {
  free: number;
  /** How many of its units each need holds. */
  readonly claims: Map<Need, number>;
}

/** One ingredient, and the supplies that could meet it. */
export interface Need {
  readonly supplies: readonly Supply[];
}

/**
 * Claims units for a need, and gives how many are missing. Earlier needs are moved to other supplies where that helps,
 * so "any wood" never uses up the oak that the recipe also names. This is a maximum flow, by augmenting paths.
 */
export function allocate(need: Need, quantity: number): number {
  let missing = quantity;
  while (missing > 0) {
    const claimed = augment(need, missing, new Set());
    if (claimed === 0) break;
    missing -= claimed;
  }
  return missing;
}

function augment(need: Need, wanted: number, visited: Set<Need>): number {
  visited.add(need);
  const spare = need.supplies.find((supply) => supply.free > 0);
  if (spare) {
    const claimed = Math.min(wanted, spare.free);
    spare.free -= claimed;
    claim(spare, need, claimed);
    return claimed;
  }
  for (const supply of need.supplies) {
    for (const [rival, held] of supply.claims) {
      const freed = held > 0 && !visited.has(rival) ? augment(rival, Math.min(wanted, held), visited) : 0;
      if (freed === 0) continue;
      claim(supply, rival, -freed);
      claim(supply, need, freed);
      return freed;
    }
  }
  return 0;
}

function claim({ claims }: Supply, need: Need, units: number): void {
  claims.set(need, (claims.get(need) ?? 0) + units);
}
