import type { Screen } from '../../api/screen';
import type { PadStyle } from './glyphs';
import type { DeviceKind } from './inputs';
import type { Router } from './router';
import type { Seat } from './seats';

/** What the reader of each device works with. */
export interface DeviceHost {
  readonly screen: Screen;
  readonly page: Window;
  /** The game's element, under the UI. */
  readonly root: HTMLElement;
  /** The UI's own element, which covers the player's viewport. */
  readonly element: HTMLElement;
  readonly seat: Seat;
  readonly router: Router;
  /** Aborts on `dispose`, and takes every DOM listener with it. */
  readonly signal: AbortSignal;
  /** Notes the device that was used last. */
  used(device: DeviceKind, padStyle?: PadStyle): void;
}

/** The element that an event began on, also inside a shadow root. */
export function originOf(event: Event): Element | undefined {
  const [origin] = event.composedPath();
  return origin instanceof Element ? origin : undefined;
}

/** Says whether this is something that the page's own visitors click or type in. */
export function isControl(element: Element | undefined): boolean {
  return Boolean(element?.closest('a[href], button, input, label, select, summary, textarea, [contenteditable]'));
}

/** Says whether an element needs the keys that are typed while it has focus. */
export function isTextField(element: Element | null | undefined): element is HTMLElement {
  const field =
    'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=submit])';
  return element instanceof HTMLElement && (element.isContentEditable || element.matches(field));
}

/** Says whether an element is marked as keeping the keyboard to itself, as a debugging panel does. */
export function ownsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-own-keys]') !== null;
}
