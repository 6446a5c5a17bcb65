import type { SafeZone } from '../api/gauge';
import { LAYERS, type Layer } from '../api/surface';
import { adoptStyles } from './skin/styles/sheet';
import { appendDiv } from './surface-host';

/** The element that covers one player's part of the page, with its layers and their places. */
export class Viewport {
  readonly element: HTMLElement;
  width = 0;
  height = 0;
  private readonly layers = new Map<Layer, HTMLElement>();
  private readonly places = new Map<string, HTMLElement>();
  private readonly resizes: ResizeObserver;
  private readonly rootPosition: string;
  private safeZone: SafeZone | undefined;

  constructor(
    private readonly root: HTMLElement,
    player: string,
    onResize: () => void,
  ) {
    adoptStyles(root);
    this.rootPosition = root.style.position;
    this.element = appendDiv(root, 'dui');
    this.element.dataset.player = player;
    for (const name of LAYERS) {
      const layer = appendDiv(this.element, 'dui-layer');
      layer.dataset.layer = name;
      this.layers.set(name, layer);
    }
    // A live region has to be there before its news.
    this.layer('notification').setAttribute('aria-live', 'polite');
    this.fit();
    this.resizes = new ResizeObserver(() => {
      this.fit();
      onResize();
    });
    this.resizes.observe(root);
    this.resizes.observe(this.element);
  }

  get rightToLeft(): boolean {
    return getComputedStyle(this.element).direction === 'rtl';
  }

  layer(name: Layer): HTMLElement {
    return this.layers.get(name) as HTMLElement;
  }

  /** The container in which a layer's surfaces of one place stack. */
  place(layer: Layer, name: string): HTMLElement {
    const key = `${layer} ${name}`;
    let place = this.places.get(key);
    if (!place) {
      place = appendDiv(this.layer(layer), 'dui-place');
      place.dataset.place = name;
      this.places.set(key, place);
    }
    return place;
  }

  setSafeZone(zone: SafeZone): void {
    if (zone === this.safeZone) return;
    this.safeZone = zone;
    for (const [side, share] of Object.entries(zone)) this.element.style.setProperty(`--dui-safe-${side}`, `${share}`);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.element.remove();
    if (this.root.querySelector(':scope > .dui')) return;
    this.root.style.position = this.rootPosition;
    this.root.removeAttribute('data-dui-touch');
  }

  /** Covers the root. The body, or a root with no size of its own, stands for the whole window. */
  private fit(): void {
    const { root, element } = this;
    const whole = root === root.ownerDocument.body || root.clientWidth * root.clientHeight === 0;
    element.toggleAttribute('data-whole-window', whole);
    if (!whole && getComputedStyle(root).position === 'static') root.style.position = 'relative';
    this.width = element.clientWidth;
    this.height = element.clientHeight;
  }
}
