/** What the game would take for its own if it bubbled out. Releases do, so that nothing stays held. */
const PRESSES = ['keydown', 'keypress', 'pointerdown', 'mousedown', 'touchstart', 'click', 'contextmenu', 'wheel'];

function isTyped(event: KeyboardEvent): boolean {
  const [origin] = event.composedPath();
  const inField = origin instanceof HTMLElement && (origin.isContentEditable || origin.matches('input, textarea'));
  return inField && (event.key.length === 1 || event.key === 'Dead' || event.isComposing);
}

/** Calls `toggle` on a key, named by its `code`, unless that key is typing a letter into a field. */
export function listenForKey(key: string, toggle: () => void, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code !== key || event.ctrlKey || event.metaKey || isTyped(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) toggle();
  };
  addEventListener('keydown', onKeyDown, { capture: true, signal });
}

/** Keeps input that is meant for the panel from the game, and gives the keys back on Escape or a press outside. */
export function fenceInput(host: HTMLElement, root: ShadowRoot, signal: AbortSignal): void {
  const release = (): void => (root.activeElement as HTMLElement | null)?.blur();
  // The UI Director reads keys before they get here, and leaves alone those inside this attribute.
  host.toggleAttribute('data-own-keys', true);
  for (const type of PRESSES)
    host.addEventListener(type, (event) => event.stopPropagation(), { passive: true, signal });
  host.addEventListener('keydown', ({ key }) => key === 'Escape' && release(), { signal });
  // An engine that prevents the default of a press on its canvas would leave the focus here.
  addEventListener('pointerdown', (event) => event.composedPath().includes(host) || release(), {
    capture: true,
    signal,
  });
}
