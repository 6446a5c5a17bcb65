import { directorError, jsonEqual } from '@directors/kit';
import type { Anchor, Prediction, Presentation, Screen, View } from '@directors/ui-director';
import type { SentGauge, SentPresentation } from '../bulletin';

/** The host says when a presentation is over, so its surface's own `duration` must not. */
const FOR_EVER = Number.MAX_VALUE;

/** What is shown in place of the host's view, until the host answers. */
export interface Guess {
  readonly kind: Prediction;
  /** The entry that was chosen. It has the focus again after a rollback. */
  readonly entryId: string | undefined;
  seconds: number;
}

/** One of the host's presentations, and its copy on the client's screen. */
export class Replica {
  guess: Guess | undefined;
  /** The copy's revision, which stands for `source.revision`. It is 0 while there is no copy. */
  localRevision = 0;
  /** Orders the copies by when they came to the top. */
  raisedAt = 0;

  private gauge: SentGauge | undefined;

  constructor(
    private readonly screen: Screen,
    public source: SentPresentation,
    public localId: string,
  ) {}

  /** The copy, unless something else has removed it. */
  get copy(): Presentation | undefined {
    return this.localRevision === 0 ? undefined : this.screen.get(this.localId);
  }

  /** Makes the copy match, and touches nothing that does. Says whether that put it on top of its layer. */
  draw(anchor: Anchor | undefined, raise: boolean): boolean {
    const { screen, localId: id, copy } = this;
    const { type, owner, captures = false } = this.source;
    const visible = this.source.visible && this.guess?.kind !== 'close-view';
    const view = this.guess?.kind === 'hide-choices' ? withoutChoices(this.source.view) : this.source.view;
    const fits = copy?.type === type && copy.owner === owner && jsonEqual(copy.anchor, anchor);
    const afresh = raise || !fits || (visible && !copy.visible);
    if (afresh) {
      const shown = screen.show({ id, type, view, visible, owner, anchor, duration: FOR_EVER });
      if (!shown.ok) throw directorError(shown.reason, `The screen refused "${id}": ${shown.reason}.`);
    } else {
      if (!jsonEqual(copy.view, view)) screen.updateView(id, view);
      if (copy.visible !== visible) screen.setVisible(id, visible);
    }
    const drawn = screen.get(id);
    if (captures !== (drawn?.captures ?? false)) screen.setCapture(id, captures);
    this.localRevision = drawn?.revision ?? 0;
    if (!copy && this.gauge) this.setGauge(this.gauge);
    return afresh;
  }

  setGauge(gauge: SentGauge): void {
    const { anchor = null, progress = null, distance = null } = gauge;
    const cleared = this.gauge?.values.map(([name]) => [name, null]) ?? [];
    const values = Object.fromEntries([...cleared, ...gauge.values]);
    this.gauge = gauge;
    if (this.localRevision > 0) this.screen.setGauge(this.localId, { anchor, progress, distance, values });
  }

  /** For a snapshot that has no gauge for it. */
  clearGauge(): void {
    if (this.gauge) this.setGauge({ id: this.source.id, values: [] });
  }

  erase(): void {
    if (this.localRevision > 0) this.screen.remove(this.localId);
    this.localRevision = 0;
  }
}

function withoutChoices(view: View): View {
  return { ...view, entries: [] };
}
