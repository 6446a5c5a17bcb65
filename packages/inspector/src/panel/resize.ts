import { html, type TemplateResult } from 'lit-html';
import type { Context } from './context';
import type { Dock } from './state';

const SMALLEST = 160;
const KEY_STEP = 24;
/** The arrow keys that shrink and grow the panel on each side. */
const ARROWS: Record<Dock, readonly [string, string]> = {
  left: ['ArrowLeft', 'ArrowRight'],
  top: ['ArrowUp', 'ArrowDown'],
  bottom: ['ArrowDown', 'ArrowUp'],
  right: ['ArrowRight', 'ArrowLeft'],
};

/** The panel's free edge, which a pointer drags and the arrow keys move. */
export function resizeHandle({ state: { dock, size, axis }, act }: Context): TemplateResult {
  const largest = axis === 'height' ? innerHeight : innerWidth;
  const setSize = (pixels: number): void => {
    size[axis] = Math.round(Math.max(SMALLEST, Math.min(pixels, largest)));
  };
  const grab = (event: PointerEvent): void => {
    event.preventDefault();
    (event.target as Element).setPointerCapture(event.pointerId);
  };
  const drag = act(({ clientX, clientY }: PointerEvent) =>
    setSize({ left: clientX, top: clientY, bottom: innerHeight - clientY, right: innerWidth - clientX }[dock]),
  );
  const move = (event: PointerEvent): void => {
    if ((event.target as Element).hasPointerCapture(event.pointerId)) drag(event);
  };
  const step = act(({ key }: KeyboardEvent) => {
    const [shrink, grow] = ARROWS[dock];
    if (key === shrink || key === grow) setSize(size[axis] + (key === grow ? KEY_STEP : -KEY_STEP));
  });
  return html`<div class="resize" role="separator" tabindex="0" aria-label="Resize"
    aria-orientation=${axis === 'height' ? 'horizontal' : 'vertical'}
    aria-valuenow=${size[axis]} aria-valuemin=${SMALLEST} aria-valuemax=${largest}
    @pointerdown=${grab} @pointermove=${move} @keydown=${step}></div>`;
}
