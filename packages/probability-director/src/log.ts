import type { CheckOutcome } from './checks/request';
import type { Roll } from './dice/result';
import type { OddsTable } from './odds/odds';
import type { BagDraw } from './streaks/bag';
import type { StreakTry } from './streaks/streak';
import type { Loot } from './tables/result';

/** A roll, with what was asked for. */
export type RollReport = Roll & { readonly notation: string; readonly stream: string };

/** What a logged roll or check can be plotted against. */
export type Plotted = {
  /** The odds of `total`, worked out when first read. `null` if they are too complex, or too wide to plot. */
  readonly odds: OddsTable | null;
};

/** A recent result. `id` rises with each one, and is never reused. */
export type LogEntry = { readonly id: number } & (
  | ({ readonly type: 'roll' } & RollReport & Plotted)
  | ({ readonly type: 'check' } & CheckOutcome & Plotted)
  | ({ readonly type: 'draw' } & Loot)
  | ({ readonly type: 'bag' } & BagDraw)
  | ({ readonly type: 'streak' } & StreakTry)
);
