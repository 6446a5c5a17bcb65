import type { Hand } from '@directors/interaction-director';
import type { Point } from '@directors/kit';
import type { Screen } from '@directors/ui-director';

/** Copies what changes each frame to one presentation's gauge. While nothing is held it allocates nothing. */
export class FocusGauge {
  private readonly place: { anchor: Point | null; distance: number } = { anchor: null, distance: 0 };
  /** The entry whose progress is on show. */
  private held: string | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly hand: Hand,
    private readonly id: string,
  ) {}

  /** An `anchored` presentation stands at the target, and any other where its surface puts it. */
  write(anchored: boolean): void {
    const { screen, hand, id, place, held } = this;
    place.anchor = anchored ? hand.anchor : null;
    place.distance = hand.distance ?? 0;
    if (screen.disposed || !screen.setGauge(id, place)) return;
    const { hold, progress } = hand;
    this.held = hold?.targetId === hand.focus?.targetId ? hold?.interactionId : undefined;
    if (held !== undefined && held !== this.held) screen.setGauge(id, { progress: null, values: { [held]: null } });
    if (this.held !== undefined) screen.setGauge(id, { progress, values: { [this.held]: progress } });
  }
}
