import type { InspectorSnapshot } from '../inspector';
import type { TimelineGroup } from '../timeline';

/** The sides of the window. */
export const DOCKS = ['left', 'top', 'bottom', 'right'] as const;

/** The side of the window that the panel lies along. */
export type Dock = (typeof DOCKS)[number];

/** What the developer has chosen in a panel. It lasts while the panel is closed. */
export class PanelState {
  /** The name of the source whose tab is open, or `null` for the timeline. */
  source: string | null = null;
  /** `null` is all players. */
  player: string | null = null;
  /** In lower case. */
  query = '';
  /** Pixels across the panel, for the top or bottom and for either side. */
  readonly size = { height: 400, width: 620 };

  /** What the timeline shows while it is paused. */
  paused: InspectorSnapshot | undefined;
  /** The group that was picked. Without one the timeline follows the latest. */
  group: TimelineGroup | undefined;
  readonly hiddenSources = new Set<string>();
  refusalsOnly = false;

  /** The page of each list, and the branches whose fold was flipped, by their place in the panel. */
  readonly pages = new Map<string, number>();
  readonly flipped = new Set<string>();

  constructor(public dock: Dock) {}

  /** Which of the two sizes is in force. */
  get axis(): 'height' | 'width' {
    return this.dock === 'top' || this.dock === 'bottom' ? 'height' : 'width';
  }
}

/** Puts a member into a set, or takes it out. */
export function flip(set: Set<string>, member: string): void {
  if (!set.delete(member)) set.add(member);
}
