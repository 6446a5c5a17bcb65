import { html, nothing, render, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Action } from './input/actions';
import type { PlayerInput } from './input/player-input';
import { touchInput } from './input/router';
import { picture } from './skin/rich-text';
import type { PlayerContext } from './skin/scene';
import { appendDiv } from './surface-host';

/** The share of the stick's radius in which a resting thumb does nothing. */
const DEAD_ZONE = 0.15;

/** The on-screen stick and buttons. They show while touch is the device in use, for the actions that work now. */
export class TouchControls {
  private readonly element: HTMLElement;

  constructor(
    layer: HTMLElement,
    private readonly input: PlayerInput,
    private readonly context: PlayerContext,
  ) {
    this.element = appendDiv(layer, 'dui-touch');
  }

  draw(): void {
    const { input } = this;
    const shown = input.getSnapshot().device === 'touch' && this.context.screen.getSnapshot().modalId === null;
    const actions = shown ? input.bindings.getSnapshot().actions : [];
    const working = actions.filter(({ id }) => input.router.actionsFor(touchInput(id)).length > 0);
    const buttons = (inMenus: boolean): unknown =>
      repeat(
        working.filter((action) => action.touch && Boolean(action.inMenus) === inMenus),
        ({ id }) => id,
        (action) => this.button(action),
      );
    // Surfaces in the corners make room.
    const viewport = this.element.closest('.dui');
    viewport?.toggleAttribute(
      'data-menu-buttons',
      working.some(({ touch, inMenus }) => touch && inMenus),
    );
    viewport?.toggleAttribute(
      'data-thumb-controls',
      working.some(({ inMenus }) => !inMenus),
    );
    render(
      html`${working.some(({ id }) => id.startsWith('move')) ? this.stick() : nothing}
        <div class="dui-touch-menus">${buttons(true)}</div>
        <div class="dui-touch-actions">${buttons(false)}</div>`,
      this.element,
    );
  }

  private button({ id, label, touch }: Action): TemplateResult {
    const press = (event: PointerEvent): void => this.hold(event, () => [[id, 1]]);
    const name = this.context.text(label);
    return html`<button type="button" tabindex="-1" data-action=${id} aria-label=${name} @pointerdown=${press}>
      ${picture(touch, this.context)}
    </button>`;
  }

  private stick(): TemplateResult {
    const press = (event: PointerEvent): void => {
      const stick = event.currentTarget as HTMLElement;
      const { left, top, width } = stick.getBoundingClientRect();
      this.hold(event, ({ clientX, clientY }) => {
        const x = ((clientX - left) / width) * 2 - 1;
        const y = ((clientY - top) / width) * 2 - 1;
        const tilt = Math.hypot(x, y);
        const scale = tilt < DEAD_ZONE ? 0 : 1 / Math.max(1, tilt);
        stick.style.cssText = `--x: ${x * scale}; --y: ${y * scale}`;
        const sides = { moveLeft: -x, moveRight: x, moveForward: -y, moveBack: y };
        return Object.entries(sides).map(([action, lean]) => [action, Math.max(0, lean * scale)]);
      });
    };
    return html`<div class="dui-stick" aria-hidden="true" @pointerdown=${press}></div>`;
  }

  /** Feeds actions until this finger lifts. The window hears that even if the control has been taken away. */
  private hold(down: PointerEvent, read: (event: PointerEvent) => [action: string, value: number][]): void {
    const control = down.currentTarget as HTMLElement;
    const page = control.ownerDocument.defaultView as Window;
    const lifted = new AbortController();
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      const held = event.type === 'pointerdown' || event.type === 'pointermove';
      for (const [action, value] of read(event)) this.input.router.feed(touchInput(action), held ? value : 0);
      control.toggleAttribute('data-held', held);
      if (!held) lifted.abort();
    };
    // No mouse events are to follow, and land on whatever this press opens.
    down.preventDefault();
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      page.addEventListener(type, follow, { capture: true, signal: lifted.signal });
    }
    follow(down);
  }
}
