import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import type { Placement } from '../api/gauge';
import type { ScreenPoint } from '../api/presentation';
import type { SurfaceHost } from './surface-host';
import type { Viewport } from './viewport';

const GAP_PIXELS = 8;

/** Moves a surface to where its world anchor was projected. It writes only what has changed, and reads no layout. */
export function followWorld({ element, placed, skin }: SurfaceHost, placement: Placement, viewport: Viewport): void {
  const { width, height } = viewport;
  const opacity = placement.visible ? Math.round(placement.opacity * 100) / 100 : 0;
  if (opacity !== placed.opacity) {
    if ((opacity === 0) !== (placed.opacity === 0)) element.toggleAttribute('data-culled', opacity === 0);
    element.style.opacity = `${opacity}`;
    placed.opacity = opacity;
  }
  if (opacity === 0) return;
  const { clamped } = placement;
  const x = Math.round(placement.x * width);
  const y = Math.round(placement.y * height);
  if (x === placed.x && y === placed.y && clamped === placed.clamped) return;
  // It stands on its anchor. A prompt has to be read, and a marker seen, so those stay wholly in the viewport.
  element.style.transform =
    clamped || skin === 'prompt'
      ? `translate(clamp(0px, ${x}px - 50%, ${width}px - 100%), clamp(0px, ${y}px - 100%, ${height}px - 100%))`
      : `translate(${x}px, ${y}px) translate(-50%, -100%)`;
  if (clamped !== placed.clamped) element.toggleAttribute('data-clamped', clamped);
  if (clamped) {
    const angle = Math.atan2(Math.sin(placement.angle) * height, Math.cos(placement.angle) * width);
    element.style.setProperty('--dui-angle', `${angle}rad`);
  }
  placed.x = x;
  placed.y = y;
  placed.clamped = clamped;
}

/** Undoes `followWorld` and `standBeside`. */
export function releaseAnchor({ element, placed }: SurfaceHost): void {
  element.style.transform = '';
  element.style.opacity = '';
  element.removeAttribute('data-culled');
  element.removeAttribute('data-clamped');
  Object.assign(placed, { x: Number.NaN, y: Number.NaN, opacity: 1, clamped: false });
}

/** Puts a tooltip or a menu beside an element or a point, on a side where the player's viewport has room. */
export async function standBeside(host: SurfaceHost, anchor: Element | ScreenPoint, viewport: Viewport): Promise<void> {
  const room = { boundary: viewport.element, padding: GAP_PIXELS };
  const [near, far] = viewport.rightToLeft ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const area = areaOf(anchor, viewport);
  const clear = anchor instanceof Element && !host.surface.popup ? surfacesAround(anchor) : area;
  const drop = area.top - clear.top;
  const { x, y } = await computePosition({ getBoundingClientRect: () => clear }, host.element, {
    placement: `${near}-start`,
    middleware: [
      offset(({ placement }) => ({ mainAxis: GAP_PIXELS, crossAxis: placement.endsWith('-start') ? drop : 0 })),
      flip({ ...room, crossAxis: false, fallbackPlacements: [`${far}-start`, 'top', 'bottom'] }),
      shift({ ...room, crossAxis: true }),
    ],
  });
  if (host.place === 'anchored') host.element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}

function areaOf(anchor: Element | ScreenPoint, viewport: Viewport): DOMRect {
  if (anchor instanceof Element) return anchor.getBoundingClientRect();
  const { left, top, width, height } = viewport.element.getBoundingClientRect();
  return new DOMRect(left + anchor.x * width, top + anchor.y * height);
}

/** A tooltip keeps clear of its entry's surface and of any stacked with it, so as to cover no other entry. */
function surfacesAround(entry: Element): DOMRect {
  const { left, right, width } = (entry.closest('.dui-body') as Element).getBoundingClientRect();
  const bodies = entry.closest('.dui-place')?.querySelectorAll('.dui-surface:not([hidden]) > .dui-body') ?? [];
  const stacked = Array.from(bodies, (body) => body.getBoundingClientRect()).filter(
    (rect) => rect.left < right && rect.right > left,
  );
  const top = Math.min(...stacked.map((rect) => rect.top));
  return new DOMRect(left, top, width, Math.max(...stacked.map((rect) => rect.bottom)) - top);
}
