import { type ErrorHandler, jsonEqual, type Unsubscribe } from '@directors/kit';
import type { Screen, SurfaceDefinition } from '@directors/ui-director';
import type { Bulletin, SentPresentation } from '../bulletin';
import { Replica } from './replica';

/** Set before an id that the client's screen keeps for itself, or has in use. */
const PREFIX = 'remote:';

/** The host's presentations on the client's screen. */
export class Reflection {
  /** By the host's id, in the order in which the host raised them. */
  readonly replicas = new Map<string, Replica>();
  /** By the id on the client's screen. */
  readonly local = new Map<string, Replica>();

  /** Those whose copy is missing or was changed by the client. */
  private readonly damaged = new Set<Replica>();
  private readonly surfaces = new Map<string, Unsubscribe>();
  private clock = 0;

  constructor(
    private readonly screen: Screen,
    private readonly report: ErrorHandler,
    /** Hears that a copy was put on the screen where there was none. */
    private readonly onAppear: (replica: Replica) => void,
  ) {}

  read({ full, surfaces, removed, presentations = [], gauges }: Bulletin): void {
    for (const [type, surface] of surfaces ?? []) this.define(type, surface);
    for (const id of removed ?? []) this.remove(id);
    if (full) this.rebuild(presentations, new Set(gauges?.map(({ id }) => id)));
    else for (const source of presentations) this.draw(this.accept(source, source.raised), source.raised);
    for (const gauge of gauges ?? []) this.replicas.get(gauge.id)?.setGauge(gauge);
  }

  /** Draws one again after its guess has changed. */
  redraw(replica: Replica): void {
    const { raisedAt } = replica;
    this.draw(replica);
    if (replica.raisedAt !== raisedAt) this.restack();
  }

  /** Notes that the client changed a copy. The next `repair` puts it right. */
  markDamaged(replica: Replica): void {
    this.damaged.add(replica);
  }

  /** Gives up an id that a local presentation has taken. */
  yieldId(replica: Replica): void {
    this.local.delete(replica.localId);
    replica.localRevision = 0;
    replica.localId = this.freeId(replica.source.id);
    this.local.set(replica.localId, replica);
    this.damaged.add(replica);
  }

  repair(): void {
    if (this.damaged.size === 0) return;
    this.screen.batch(() => {
      for (const replica of [...this.damaged]) this.redraw(replica);
    });
  }

  /** Takes back the surface definitions that came from the host. */
  dropSurfaces(): void {
    for (const undo of this.surfaces.values()) undo();
    this.surfaces.clear();
  }

  private define(type: string, surface: SurfaceDefinition): void {
    const { director } = this.screen;
    try {
      // Another mirror on the same Director may have lent an equal one, and will take it back when it likes.
      if (this.surfaces.has(type) && jsonEqual(director.getSurface(type), surface)) return;
      const undo = director.addDefaultSurfaces({ [type]: surface });
      this.surfaces.get(type)?.();
      this.surfaces.set(type, undo);
    } catch (error) {
      this.report(error);
    }
  }

  private rebuild(sources: readonly SentPresentation[], gauged: ReadonlySet<string>): void {
    const present = new Set(sources.map(({ id }) => id));
    for (const id of this.replicas.keys()) if (!present.has(id)) this.remove(id);
    for (const source of sources) {
      const replica = this.accept(source, true);
      if (!gauged.has(source.id)) replica.clearGauge();
    }
    this.restack();
  }

  /** Draws all, and raises those that lie under one which the host has under them. */
  private restack(): void {
    const tops = new Map<string, number>();
    for (const replica of this.replicas.values()) {
      const surface = this.screen.director.getSurface(replica.source.type);
      const pile = `${surface?.layer} ${surface?.order}`;
      const top = tops.get(pile) ?? 0;
      this.draw(replica, replica.raisedAt < top);
      tops.set(pile, Math.max(top, replica.raisedAt));
    }
  }

  private accept(source: SentPresentation, toTop = false): Replica {
    const replica = this.replicas.get(source.id) ?? new Replica(this.screen, source, this.freeId(source.id));
    // A newer revision is the host's answer to whatever was guessed.
    if (source.revision !== replica.source.revision) replica.guess = undefined;
    replica.source = source;
    if (toTop) this.replicas.delete(source.id);
    this.replicas.set(source.id, replica);
    this.local.set(replica.localId, replica);
    return replica;
  }

  private draw(replica: Replica, raise = false): void {
    const { screen } = this;
    const isNew = !replica.copy;
    if (isNew && screen.get(replica.localId)) this.yieldId(replica);
    this.damaged.delete(replica);
    let { anchor } = replica.source;
    if (anchor && 'entryId' in anchor) {
      const { entryId } = anchor;
      const parent = this.replicas.get(anchor.presentationId)?.copy;
      const { entries = [], tabs = [] } = parent?.view ?? {};
      // The screen would remove it at once, so it waits until its entry is shown here.
      if (!parent || !screen.isShown(parent.id) || ![...entries, ...tabs].some(({ id }) => id === entryId)) {
        this.damaged.add(replica);
        return;
      }
      anchor = { presentationId: parent.id, entryId };
    }
    try {
      if (replica.draw(anchor, raise)) replica.raisedAt = ++this.clock;
      if (isNew) this.onAppear(replica);
    } catch (error) {
      // What is left on the screen is not this revision, and must not be answered as if it were.
      replica.erase();
      this.report(error);
    }
  }

  private remove(id: string): void {
    const replica = this.replicas.get(id);
    if (!replica) return;
    this.replicas.delete(id);
    this.local.delete(replica.localId);
    this.damaged.delete(replica);
    replica.guess = undefined;
    replica.erase();
  }

  private freeId(hostId: string): string {
    let id = hostId;
    while (id.startsWith('directors:') || this.local.has(id) || this.screen.get(id)) id = PREFIX + id;
    return id;
  }
}
