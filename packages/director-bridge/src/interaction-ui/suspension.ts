import type { Hand } from '@directors/interaction-director';
import type { Screen } from '@directors/ui-director';
import { PRESENTATIONS } from './options';

function isOwn(presentationId: string | undefined): boolean {
  return presentationId === PRESENTATIONS.focus || presentationId === PRESENTATIONS.menu;
}

/** A game may define this adapter's own surfaces to take all input. Their choices still have to go through. */
function suppressedByOthers(screen: Screen): boolean {
  if (!screen.input.gameplaySuppressed) return false;
  if (!screen.isShown(PRESENTATIONS.menu) && !screen.isShown(PRESENTATIONS.focus)) return true;
  const { mode, suppressedBy } = screen.getSnapshot().inputCauses;
  return (screen.input.mode === 'ui-only' && !isOwn(mode.presentationId)) || !suppressedBy.every(isOwn);
}

/** Keeps a hand suspended while its player's UI suppresses gameplay. */
export class Suspension {
  private wanted = false;
  private lift: (() => void) | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly hand: Hand,
  ) {}

  /** Catches up with the screen, and says whether that changed anything. */
  follow(): boolean {
    const { screen } = this;
    if (suppressedByOthers(screen) === this.wanted) return false;
    // Held back, since suspending changes the screen, whose listeners lead back here.
    screen.batch(() => {
      if (this.wanted) this.end();
      else {
        this.wanted = true;
        this.lift = this.hand.suspend('ui');
      }
    });
    return true;
  }

  end(): void {
    const { lift } = this;
    this.wanted = false;
    this.lift = undefined;
    lift?.();
  }
}
