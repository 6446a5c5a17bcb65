import type { DropTarget } from '../api/action';
import { type GestureHost, type Hit, hitOn } from './hit';
import { appendDiv } from './surface-host';

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 8;

/** Carries an entry under a mouse or a finger. The screen holds the drag, so every rule is the same as by pad. */
export class DragGesture {
  private armed: { hit: Hit; pointerId: number; x: number; y: number } | undefined;
  private ghost: HTMLElement | undefined;

  constructor(
    private readonly host: GestureHost,
    private readonly onStart: () => void,
  ) {
    const { screen, stage, signal } = host;
    const page = stage.viewport.element.ownerDocument.defaultView as Window;
    const options = { capture: true, signal };
    page.addEventListener('pointermove', (event) => this.onMove(event), options);
    page.addEventListener('pointerup', (event) => this.onUp(event), options);
    page.addEventListener('pointercancel', (event) => this.isOurs(event) && this.cancel(), options);
    page.addEventListener('blur', () => this.cancel(), { signal });
    signal.addEventListener(
      'abort',
      screen.on('dragChanged', ({ drag }) => drag || this.end()),
    );
  }

  /** Notes a press that may become a drag. */
  arm(hit: Hit, { pointerId, clientX, clientY }: PointerEvent): void {
    if (!this.host.screen.drag) this.armed = { hit, pointerId, x: clientX, y: clientY };
  }

  cancel(): void {
    if (this.ghost) this.host.screen.cancelDrag();
    this.end();
  }

  private isOurs(event: PointerEvent): boolean {
    return event.pointerId === this.armed?.pointerId;
  }

  private end(): void {
    this.ghost?.remove();
    this.ghost = undefined;
    this.armed = undefined;
  }

  private onMove(event: PointerEvent): void {
    const { armed } = this;
    if (!armed || !this.isOurs(event)) return;
    if (!this.ghost && Math.hypot(event.clientX - armed.x, event.clientY - armed.y) >= DRAG_PIXELS)
      this.start(armed.hit);
    if (!this.ghost) return;
    const { left, top } = this.host.stage.viewport.element.getBoundingClientRect();
    this.ghost.style.translate = `calc(${event.clientX - left}px - 50%) calc(${event.clientY - top}px - 50%)`;
    const target = this.targetAt(event);
    this.ghost.toggleAttribute('data-over-world', target?.world === true);
    if (target && !target.world) this.host.screen.setFocus(target);
  }

  private start({ presentation, ref, entry }: Hit): void {
    const { screen, stage } = this.host;
    const source = ref && stage.hosts.get(presentation.id)?.entryElement(ref.entryId);
    this.onStart();
    if (!source || !entry || screen.get(presentation.id)?.revision !== presentation.revision) this.end();
    else if (!screen.startDrag(ref).ok) this.end();
    else {
      const copy = source.cloneNode(true) as HTMLElement;
      copy.removeAttribute('data-entry-id');
      copy.style.cssText = `width: ${source.offsetWidth}px; height: ${source.offsetHeight}px`;
      this.ghost = appendDiv(stage.viewport.element, 'dui-ghost');
      this.ghost.inert = true;
      this.ghost.append(copy);
    }
  }

  private onUp(event: PointerEvent): void {
    if (!this.isOurs(event)) return;
    const target = this.ghost && this.targetAt(event);
    if (this.ghost) event.stopPropagation();
    if (target) this.host.screen.drop(target);
    this.cancel();
  }

  /** An entry, or the world if the point is on no surface. Between entries, or off the viewport, there is no target. */
  private targetAt({ clientX, clientY }: PointerEvent): DropTarget | undefined {
    const { stage } = this.host;
    const { element } = stage.viewport;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) return undefined;
    const under = (element.getRootNode() as Document | ShadowRoot).elementFromPoint(clientX, clientY);
    // A surface's outer element is hit only through a modal's backdrop.
    const hit = under?.matches('.dui-surface') ? undefined : hitOn(stage, under);
    if (hit) return hit.ref && { ...hit.ref, revision: hit.presentation.revision };
    return this.armed?.hit.presentation.view.worldDrop ? { world: true } : undefined;
  }
}
