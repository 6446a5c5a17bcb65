import type { Gauge } from '../api/gauge';
import type { Presentation } from '../api/presentation';
import type { Screen } from '../api/screen';
import { followWorld, releaseAnchor, standBeside } from './anchoring';
import { entryRects } from './entry-rects';
import type { SurfaceState } from './renderer';
import { placeOf, skinOf } from './skin/choice';
import { type HostedView, SurfaceHost, setAttribute } from './surface-host';
import type { Viewport } from './viewport';

/** What a stage needs from `mount`. */
export interface StagePorts {
  createView(host: SurfaceHost): HostedView;
  onError(error: unknown): void;
}

function sameState(a: SurfaceState | undefined, b: SurfaceState): boolean {
  return (
    a?.presentation === b.presentation &&
    a.focusedEntryId === b.focusedEntryId &&
    a.active === b.active &&
    a.drag === b.drag
  );
}

/** Keeps one element for each presentation that has been shown, and calls a renderer only when its state differs. */
export class Stage {
  readonly hosts = new Map<string, SurfaceHost>();
  /** Removed, and still in their exit transition. */
  private readonly leaving = new Map<string, SurfaceHost>();
  private readonly ticking = new Set<SurfaceHost>();
  /** Placed on every frame, since nothing tells when an obstacle moves. */
  private readonly occludable = new Set<SurfaceHost>();
  private gaugeVersion = 0;
  private cameraVersion = -1;

  constructor(
    private readonly screen: Screen,
    readonly viewport: Viewport,
    private readonly ports: StagePorts,
  ) {}

  /** The surface that a node is in. */
  hostOf(node: EventTarget | null | undefined): SurfaceHost | undefined {
    const element = node instanceof Element ? node.closest<HTMLElement>('.dui-surface') : null;
    const host = this.hosts.get(element?.dataset.presentationId as string);
    return host?.element === element ? host : undefined;
  }

  /** Brings the elements into line with the screen. `everything` also redraws what has not changed. */
  draw(everything: boolean): void {
    const { screen } = this;
    const { presentations, modalId, safeZone } = screen.getSnapshot();
    this.viewport.setSafeZone(safeZone);
    for (const [id, host] of this.hosts) if (!screen.get(id)) this.retire(id, host, true);
    let blocked = modalId !== null;
    let zIndex = 0;
    for (const presentation of presentations) {
      if (presentation.id === modalId) blocked = false;
      const host = this.hostFor(presentation);
      if (!host) continue;
      // An index is only ever raised, so that removing one label of hundreds rewrites none of the others.
      if (host.zIndex <= zIndex) {
        host.zIndex = zIndex + 1;
        host.element.style.zIndex = `${host.zIndex}`;
      }
      zIndex = host.zIndex;
      if (everything) host.state = undefined;
      this.mark(host, blocked, presentation.id === modalId);
      if (!host.element.hidden) this.update(host);
    }
    if (everything) this.cameraVersion = -1;
    this.anchorPopups();
  }

  /** Passes time, and draws gauges and world anchors. Says whether any of them had changed. */
  frame(dtSeconds: number): boolean {
    const { screen } = this;
    if (this.ticking.size > 0) {
      for (const host of this.ticking) if (!this.guard(() => host.view?.tick?.(dtSeconds))) this.ticking.delete(host);
    }
    const cameraMoved = screen.cameraVersion !== this.cameraVersion;
    const changed = cameraMoved || screen.gaugeVersion !== this.gaugeVersion;
    if (changed) {
      screen.forEachGauge(this.drawGauge, cameraMoved ? undefined : this.gaugeVersion);
      this.gaugeVersion = screen.gaugeVersion;
      this.cameraVersion = screen.cameraVersion;
    } else if (this.occludable.size > 0) {
      for (const host of this.occludable) this.position(host);
    }
    return changed;
  }

  /** Stands each tooltip and menu beside its anchor. */
  anchorPopups(): void {
    for (const host of this.hosts.values()) {
      const { anchor } = host.presentation;
      if (!anchor || host.element.hidden) continue;
      const beside = 'x' in anchor ? anchor : this.hosts.get(anchor.presentationId)?.entryElement(anchor.entryId);
      host.element.toggleAttribute('data-culled', !beside);
      if (beside) standBeside(host, beside, this.viewport).catch(this.ports.onError);
    }
  }

  dispose(): void {
    for (const [id, host] of this.hosts) this.retire(id, host, false);
    for (const id of this.leaving.keys()) this.finishLeaving(id);
  }

  private readonly drawGauge = (gauge: Gauge): void => {
    const host = this.hosts.get(gauge.presentationId);
    if (!host || host.element.hidden) return;
    this.position(host);
    if (gauge.version <= this.gaugeVersion) return;
    try {
      host.view?.gauge?.(gauge);
    } catch (error) {
      this.ports.onError(error);
    }
  };

  /** Makes an element when a presentation is first shown, and a new one when its type changes. */
  private hostFor(presentation: Presentation): SurfaceHost | undefined {
    const { id, type } = presentation;
    const surface = this.screen.surfaceOf(id);
    const old = this.hosts.get(id);
    if (old?.presentation.type === type && old.surface === surface) {
      old.presentation = presentation;
      return old;
    }
    if (old) this.retire(id, old, false);
    if (!surface || !this.screen.isShown(id)) return undefined;
    this.finishLeaving(id);
    const host = new SurfaceHost(this.viewport.layer(surface.layer), presentation, surface, old?.typewriter);
    this.hosts.set(id, host);
    if (surface.world?.occlude) this.occludable.add(host);
    host.element.toggleAttribute('data-rebuilt', old?.skin === skinOf(presentation, surface));
    host.view = this.guard(() => this.ports.createView(host));
    return host;
  }

  private mark(host: SurfaceHost, blocked: boolean, modal: boolean): void {
    const { element } = host;
    const { id } = host.presentation;
    const shown = this.screen.isShown(id);
    if (!shown) host.state = undefined;
    element.toggleAttribute('hidden', !shown);
    // `showModal` would make the whole page inert, the other players included.
    element.toggleAttribute('inert', !shown || blocked);
    element.toggleAttribute('data-modal', modal);
    element.toggleAttribute('data-interactive', this.screen.isInteractive(id));
  }

  private update(host: SurfaceHost): void {
    const { presentation, surface, element } = host;
    const { focus, activeId, drag } = this.screen;
    const focusedEntryId = focus?.presentationId === presentation.id ? focus.entryId : null;
    const active = activeId === presentation.id;
    const state = { presentation, view: presentation.view, surface, focusedEntryId, active, drag };
    if (sameState(host.state, state)) return;
    const replaced = host.state?.presentation !== presentation;
    const gauge = host.state ? undefined : this.screen.getGauge(presentation.id);
    host.state = state;
    element.toggleAttribute('data-active', active);
    if (replaced) {
      host.skin = skinOf(presentation, surface);
      setAttribute(element, 'data-skin', host.skin);
      setAttribute(element, 'data-slot', surface.slot);
      element.toggleAttribute('data-passthrough', surface.interactive === 'passthrough');
      host.place = '';
      this.position(host);
    }
    this.guard(() => {
      host.view?.update(state);
      if (gauge) host.view?.gauge?.(gauge);
      if (host.view?.tick?.(0)) this.ticking.add(host);
    });
    if (replaced && surface.navigation.layout === 'spatial' && this.screen.get(presentation.id)) {
      const rects = entryRects(host.body, this.viewport.rightToLeft, host.view?.windowedCells?.());
      this.screen.setRects(presentation.id, rects);
    }
  }

  private position(host: SurfaceHost): void {
    const { presentation, surface, element } = host;
    const { screen } = this;
    const projected = presentation.anchor ? undefined : screen.place(presentation.id);
    // What a prompt offers is still on offer while its target is out of sight, or there is no camera.
    const placement = host.skin === 'prompt' && !projected?.visible && !surface.world ? undefined : projected;
    const anchored = placement !== undefined || presentation.anchor !== undefined;
    if (anchored !== (host.place === 'anchored') || host.place === '') {
      host.place = anchored ? 'anchored' : placeOf(presentation, surface);
      const parent = this.viewport.place(surface.layer, host.place);
      if (element.parentNode !== parent) {
        releaseAnchor(host);
        parent.append(element);
      }
    }
    if (placement) followWorld(host, placement, this.viewport);
  }

  private retire(id: string, host: SurfaceHost, gently: boolean): void {
    const { element } = host;
    this.hosts.delete(id);
    this.ticking.delete(host);
    this.occludable.delete(host);
    this.leaving.set(id, host);
    if (!gently || matchMedia('(prefers-reduced-motion: reduce)').matches) {
      this.finishLeaving(id);
      return;
    }
    element.hidden = true;
    element.inert = true;
    // Asking for transitions works out styles, so it waits until all of this draw is written.
    queueMicrotask(() => {
      const ends = element.getAnimations().map(({ effect }) => Number(effect?.getComputedTiming().endTime));
      // By the clock, as a transition stands still in a hidden or stalled tab.
      const finish = (): void => {
        if (this.leaving.get(id) === host) this.finishLeaving(id);
      };
      setTimeout(finish, Math.max(0, ...ends.filter(Number.isFinite)));
    });
  }

  private finishLeaving(id: string): void {
    const host = this.leaving.get(id);
    this.leaving.delete(id);
    this.guard(() => host?.view?.dispose?.());
    host?.element.remove();
  }

  /** A renderer that throws stops no other. */
  private guard<T>(call: () => T): T | undefined {
    try {
      return call();
    } catch (error) {
      this.ports.onError(error);
      return undefined;
    }
  }
}
