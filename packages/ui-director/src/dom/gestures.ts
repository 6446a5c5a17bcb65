import { jsonEqual } from '@directors/kit';
import type { ScreenPoint } from '../api/presentation';
import { activeElementOf } from './browser-focus';
import { DragGesture } from './drag-gesture';
import { type GestureHost, type Hit, hitOn } from './hit';
import { isTextField, originOf } from './input/device-host';

const LONG_PRESS_MILLISECONDS = 500;
const PRESSES = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick', 'auxclick'];
/** These go on to the game if it saw the press. */
const RELEASES = ['pointerup', 'pointercancel', 'mouseup', 'touchend'];

/** Says whether a further click of a double click is on what the first was on, and not on something new in its place. */
function isSameTarget(first: Hit | undefined, next: Hit): boolean {
  const wording = ({ presentation: { id, view }, entry }: Hit): unknown[] => [id, view.text, entry?.id, entry?.label];
  return first !== undefined && jsonEqual(wording(first), wording(next));
}

/** Turns a mouse or a finger on the surfaces into focus, actions, menus and drags. */
export class Gestures {
  private readonly drag: DragGesture;
  private pressed: Hit | undefined;
  private firstClicked: Hit | undefined;
  private hovered: Element | null | undefined;
  private longPress: ReturnType<typeof setTimeout> | undefined;
  private beganOnUI = false;
  /** The rest of the press that is under way is to reach nothing. */
  private swallowing = false;

  constructor(private readonly host: GestureHost) {
    const { signal, stage } = host;
    const { element } = stage.viewport;
    const page = element.ownerDocument.defaultView as Window;
    this.drag = new DragGesture(host, () => this.abandonPress());
    const early = { capture: true, signal };
    page.addEventListener('pointerdown', (event) => this.screenPress(event), early);
    for (const type of PRESSES) page.addEventListener(type, (event) => this.swallow(event), early);
    for (const type of [...PRESSES, 'contextmenu', 'wheel']) {
      element.addEventListener(type, (event) => event.stopPropagation(), { signal, passive: true });
    }
    for (const type of RELEASES) {
      page.addEventListener(type, (event) => this.onRelease(event), early);
      element.addEventListener(type, (event) => this.beganOnUI && event.stopPropagation(), { signal, passive: true });
    }
    element.addEventListener('pointerdown', (event) => this.onPointerDown(event), { signal });
    element.addEventListener('pointermove', (event) => this.onHover(event, originOf(event)), { signal });
    element.addEventListener('pointerleave', (event) => this.onHover(event, undefined), { signal });
    element.addEventListener('click', (event) => this.onClick(event), { signal });
    element.addEventListener('contextmenu', (event) => this.onContextMenu(event), { signal });
    element.addEventListener('focusin', (event) => this.focus(hitOn(stage, originOf(event))), { signal });
    element.addEventListener('keydown', (event) => this.onKey(event), { signal });
    element.addEventListener('keyup', (event) => event.code === 'Space' && this.onKey(event), { signal });
    signal.addEventListener('abort', () => this.abandonPress());
  }

  private owns(event: Event): boolean {
    const { pointerType } = event as PointerEvent;
    return !pointerType || this.host.seat.has(pointerType === 'mouse' ? 'mouse' : 'touch');
  }

  private abandonPress(): void {
    this.pressed = undefined;
    clearTimeout(this.longPress);
  }

  /** A press beside a popup closes it and does nothing else. Nor does a press on the UI by another player's device. */
  private screenPress(event: PointerEvent): void {
    const { screen, stage } = this.host;
    const origin = originOf(event);
    this.abandonPress();
    this.beganOnUI = stage.viewport.element.contains(origin ?? null);
    if (!this.owns(event)) {
      this.swallowing = this.beganOnUI;
      return;
    }
    const { x, y } = this.pointOf(event);
    const beside = x >= 0 && x <= 1 && y >= 0 && y <= 1 && !stage.hostOf(origin)?.surface.popup;
    // The other button goes on to open the next menu.
    this.swallowing = beside && screen.dismissPopups() && event.button === 0;
  }

  private swallow(event: Event): void {
    // A click that no press led to is a keyboard's or a screen reader's.
    if (!this.swallowing || (event.type === 'click' && (event as MouseEvent).detail === 0)) return;
    event.stopImmediatePropagation();
    if (event.type === 'mousedown' || event.type === 'click') event.preventDefault();
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !this.owns(event)) return;
    const { stage, flush } = this.host;
    const origin = originOf(event);
    // Leaving a field submits it, which may well change the revision that this press is to carry.
    const field = activeElementOf(stage.viewport.element);
    if (field !== origin) stage.hostOf(field)?.view?.commit?.();
    flush();
    const hit = hitOn(stage, origin);
    this.pressed = hit;
    this.focus(hit);
    if (hit?.entry?.dragActionId) this.drag.arm(hit, event);
    if (event.pointerType !== 'mouse' && hit?.entry?.menu) {
      this.longPress = setTimeout(() => this.openMenu(hit), LONG_PRESS_MILLISECONDS);
    }
  }

  private onRelease(event: Event): void {
    clearTimeout(this.longPress);
    if (this.swallowing) event.stopPropagation();
  }

  private onHover(event: PointerEvent, origin: Element | undefined): void {
    const { screen, stage } = this.host;
    const element = origin?.closest('[data-entry-id]');
    if (event.pointerType !== 'mouse' || !this.owns(event) || element === this.hovered) return;
    const left = hitOn(stage, this.hovered);
    this.hovered = element;
    const current = activeElementOf(stage.viewport.element);
    if (isTextField(current) && stage.hostOf(current)) return;
    const hit = hitOn(stage, element);
    // A field would take the keyboard just for being passed over.
    if (!isTextField(element?.querySelector('input'))) this.focus(hit);
    if (hit?.ref && hit.entry?.tooltip && !screen.drag && screen.isInteractive(hit.presentation.id)) {
      screen.showTooltip(hit.ref);
    } else if (left?.entry?.tooltip) {
      screen.hideTooltip();
    }
  }

  private focus(hit: Hit | undefined): void {
    if (hit?.ref) this.host.screen.setFocus(hit.ref);
  }

  private onClick(event: MouseEvent): void {
    const origin = originOf(event);
    const now = hitOn(this.host.stage, origin);
    // A screen reader clicks without pressing.
    const hit = event.detail === 0 ? now : this.pressed;
    this.abandonPress();
    if (event.detail <= 1) this.firstClicked = hit;
    if (!hit || now?.entry?.id !== hit.entry?.id || origin?.closest('input, label')) return;
    if (origin?.closest('[data-confirms]')) this.confirm(hit);
    else if (event.detail <= 1 || isSameTarget(this.firstClicked, hit)) this.choose(hit);
  }

  private choose(hit: Hit): void {
    const { screen } = this.host;
    const { entry, ref, presentation } = hit;
    if (!entry || !ref) return;
    const { revision } = presentation;
    if (screen.drag) screen.drop({ ...ref, revision });
    else if (entry.actionId === undefined) this.confirm(hit);
    else {
      const value = entry.input?.type === 'toggle' ? !entry.input.value : undefined;
      screen.submitAction({ ...ref, revision, actionId: entry.actionId, value });
    }
  }

  /** Does what the Confirm button would, unless the view has changed since the press. */
  private confirm({ presentation: { id, revision }, ref }: Hit): void {
    const { screen } = this.host;
    if (screen.get(id)?.revision !== revision || !screen.setFocus(ref ?? { presentationId: id }).ok) return;
    screen.navigate('confirm');
  }

  private onContextMenu(event: MouseEvent): void {
    const origin = originOf(event);
    if (isTextField(origin)) return;
    event.preventDefault();
    // A long press has a timer of its own, as not every phone raises this event.
    if ((event as PointerEvent).pointerType === 'touch' || !this.owns(event)) return;
    this.openMenu(hitOn(this.host.stage, origin), this.pointOf(event));
  }

  private openMenu(hit: Hit | undefined, at?: ScreenPoint): void {
    this.abandonPress();
    this.drag.cancel();
    if (hit?.entry?.menu) this.host.screen.openMenu(hit.ref, at);
  }

  private pointOf({ clientX, clientY }: MouseEvent): ScreenPoint {
    const { left, top, width, height } = this.host.stage.viewport.element.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  /** Keys that get this far were not taken as this player's commands. */
  private onKey(event: KeyboardEvent): void {
    const origin = originOf(event);
    if (isTextField(origin)) event.stopPropagation();
    // They may be another player's, and must not click the entry that happens to have the browser's focus.
    else if (origin?.closest('[data-entry-id]') && /Enter|Space|Arrow/.test(event.code)) event.preventDefault();
  }
}
