import { type DeviceHost, isControl, isTextField, originOf, ownsKeys } from './device-host';

/** The keys with which one leaves a field of the skin. It keeps all others. */
const LEAVES_FIELD = /^(Enter|NumpadEnter|Escape|Tab|ArrowUp|ArrowDown)$/;
const STEPS_NUMBER = /^Arrow(Left|Right)$/;
const WORKS_CONTROL = /^(Enter|NumpadEnter|Space|Tab)$/;

/** Says whether a key belongs to the element that has the browser's focus, and not to the player's bindings. */
function belongsToElement(event: KeyboardEvent, { element, screen }: DeviceHost): boolean {
  // Safari sends the Enter that ends a composition after `isComposing` has gone false.
  if (event.isComposing || event.keyCode === 229) return true;
  if (event.composedPath().some(ownsKeys)) return true;
  const origin = originOf(event);
  const ours = origin !== undefined && element.contains(origin);
  if (isTextField(origin)) {
    if (!ours || origin.localName !== 'input') return !(ours && event.code === 'Escape');
    return !LEAVES_FIELD.test(event.code) && !(origin.matches('[type=number]') && STEPS_NUMBER.test(event.code));
  }
  if (origin?.closest('.dui-skin, [data-entry-id]')) return false;
  // A game's own renderer may hold plain controls, between which Tab has to move.
  if (ours && event.code === 'Tab' && !screen.focus) return isControl(origin?.querySelector('button, input') ?? origin);
  return isControl(origin) && WORKS_CONTROL.test(event.code);
}

/** Ctrl+R and the like stay the browser's, unless Ctrl is itself being held as an action. */
function isShortcut(event: KeyboardEvent, { router }: DeviceHost): boolean {
  if (/^(Control|Meta)/.test(event.code)) return false;
  return event.metaKey || (event.ctrlKey && !router.isWorking('ControlLeft') && !router.isWorking('ControlRight'));
}

/** Reads the keyboard by the place of each key, whatever the layout. */
export function readKeyboard(host: DeviceHost): void {
  const { page, router, seat, signal } = host;

  /** Keeps a key from the browser once the game's own listeners have heard it. Phaser ignores a prevented one. */
  function preventLast(event: KeyboardEvent): void {
    page.addEventListener(event.type, (heard) => heard === event && event.preventDefault(), { once: true, signal });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!seat.has('keyboard') || !event.code || belongsToElement(event, host) || isShortcut(event, host)) return;
    host.used('keyboard');
    const input = event.code === 'Tab' && event.shiftKey ? 'ShiftTab' : event.code;
    // macOS loses the release of a key while Meta is down. A press that is no repeat proves that there was one.
    if (!event.repeat) router.feed(input, 0);
    const taker = event.repeat ? router.repeat(input) : router.feed(input, 1);
    if (taker === 'game') preventLast(event);
    if (taker !== 'ui') return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onKeyUp(event: KeyboardEvent): void {
    // On Windows the release of a lone Alt would focus the browser's menu.
    if (router.isWorking(event.code)) preventLast(event);
    router.feed(event.code, 0);
    if (event.code === 'Tab') router.feed('ShiftTab', 0);
  }

  page.addEventListener('keydown', onKeyDown, { capture: true, signal });
  page.addEventListener('keyup', onKeyUp, { capture: true, signal });
}
