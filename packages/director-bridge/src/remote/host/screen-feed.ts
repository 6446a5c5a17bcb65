import type { Unsubscribe } from '@directors/kit';
import type { Gauge, Presentation, PresentationChange, Screen, Surface } from '@directors/ui-director';
import { append, type Bulletin, type SentGauge } from '../bulletin';

/** What has happened to a presentation since the last bulletin. `replaced` was removed, and may be back. */
type Change = 'edited' | 'raised' | 'replaced';

function describeGauge(gauge: Gauge): SentGauge {
  const { presentationId: id, x, y, z } = gauge;
  return {
    id,
    anchor: gauge.hasAnchor ? { x, y, z } : undefined,
    progress: gauge.hasProgress ? gauge.progress : undefined,
    distance: gauge.hasDistance ? gauge.distance : undefined,
    values: Array.from(gauge.values, ([name, { value }]) => [name, value]),
  };
}

/** Tells one client what has changed on its player's screen. It reads nothing else, so it can leak nothing else. */
export class ScreenFeed {
  readonly stop: Unsubscribe;

  /** In the order in which they were raised. */
  private readonly changes = new Map<string, Change>();
  private readonly sent = new Set<string>();
  private readonly sentSurfaces = new Map<string, Surface>();
  private gaugeVersion = 0;
  private revision = 0;

  constructor(
    private readonly screen: Screen,
    onChange: () => void,
  ) {
    this.stop = screen.on('presentationChanged', (event) => {
      this.note(event);
      onChange();
    });
  }

  get hasNews(): boolean {
    return this.changes.size > 0 || this.gaugeVersion !== this.screen.gaugeVersion;
  }

  /** Takes it that the client knows nothing. */
  rewind(): void {
    this.changes.clear();
    this.sent.clear();
    this.sentSurfaces.clear();
    for (const { id } of this.screen.getSnapshot().presentations) this.changes.set(id, 'edited');
  }

  write(bulletin: Bulletin): void {
    const { screen, sent } = this;
    for (const [id, change] of this.changes) {
      const presentation = screen.get(id);
      // A client makes its own tooltips and menus from the entries.
      const wanted = presentation !== undefined && !presentation.derived;
      if ((!wanted || change === 'replaced') && sent.delete(id)) append(bulletin, 'removed', id);
      if (wanted) this.writePresentation(bulletin, presentation, change);
    }
    this.changes.clear();
    screen.forEachGauge((gauge) => {
      if (sent.has(gauge.presentationId)) append(bulletin, 'gauges', describeGauge(gauge));
    }, this.gaugeVersion);
    this.gaugeVersion = screen.gaugeVersion;
    bulletin.revision = this.revision;
  }

  private note({ presentationId: id, change, revision }: PresentationChange): void {
    const before = this.changes.get(id);
    this.revision = Math.max(this.revision, revision);
    if (change === 'view' || change === 'capture') this.changes.set(id, before ?? 'edited');
    else {
      this.changes.delete(id);
      this.changes.set(id, change === 'removed' || before === 'replaced' ? 'replaced' : 'raised');
    }
  }

  private writePresentation(bulletin: Bulletin, presentation: Presentation, change: Change): void {
    const { id, type, revision } = presentation;
    const surface = this.screen.surfaceOf(id) as Surface;
    if (this.sentSurfaces.get(type) !== surface) {
      this.sentSurfaces.set(type, surface);
      append(bulletin, 'surfaces', [type, surface]);
    }
    append(bulletin, 'presentations', change === 'edited' ? presentation : { ...presentation, raised: true });
    this.revision = Math.max(this.revision, revision);
    if (this.sent.has(id)) return;
    this.sent.add(id);
    const gauge = this.screen.getGauge(id);
    if (gauge && gauge.version <= this.gaugeVersion) append(bulletin, 'gauges', describeGauge(gauge));
  }
}
