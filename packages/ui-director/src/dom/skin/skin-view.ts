import type { Unsubscribe } from '@directors/kit';
import { render } from 'lit-html';
import type { Command } from '../../api/action';
import type { Gauge } from '../../api/gauge';
import type { SkinName } from '../../skin-data';
import { indexOfEntry } from '../../view/entry-index';
import type { WindowedCells } from '../entry-rects';
import type { SurfaceState } from '../renderer';
import { type HostedView, setAttribute } from '../surface-host';
import { cellLayout } from './cell-layout';
import { skinOf } from './choice';
import { skinData } from './data';
import { dialogue } from './dialogue';
import { listColumns } from './entries';
import { Fields } from './fields';
import { grid } from './grid';
import { label } from './label';
import { card, menu, panel } from './panel';
import { radial } from './radial';
import type { Drawing } from './rich-text';
import { roll } from './roll';
import { RowWindow } from './row-window';
import { runsOf } from './runs';
import type { Scene, SkinContext } from './scene';
import type { Typewriter } from './typewriter';

const LOOKS: Readonly<Record<SkinName, readonly [template: (scene: Scene) => Drawing, role?: string]>> = {
  prompt: [menu, 'group'],
  'context-menu': [menu],
  dialogue: [dialogue, 'dialog'],
  panel: [panel, 'dialog'],
  modal: [panel, 'dialog'],
  grid: [grid, 'dialog'],
  radial: [radial, 'dialog'],
  toast: [card],
  banner: [card],
  tooltip: [card, 'tooltip'],
  meter: [card, 'group'],
  label: [label],
  roll: [roll],
};

/** The default renderer. The templates are pure, and what outlasts a draw is kept here. */
export class SkinView implements HostedView {
  private readonly fields: Fields;
  private readonly rows = new RowWindow();
  private readonly typewriter: Typewriter;
  private state: SurfaceState | undefined;
  private skin: SkinName = 'panel';
  private historyOpen = false;
  /** The gauge's figures as last drawn. A gauge whose anchor alone has moved needs no template. */
  private figures = '';
  private stopIntercepting: Unsubscribe | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly context: SkinContext,
  ) {
    this.fields = new Fields(context);
    this.typewriter = context.typewriter;
    element.classList.add('dui-skin');
    element.addEventListener('scroll', () => this.followScroll(), { capture: true });
  }

  update(state: SurfaceState): void {
    const { element, context, state: before } = this;
    const { presentation, surface, view } = state;
    this.state = state;
    this.skin = skinOf(presentation, surface);
    const role = LOOKS[this.skin][1];
    const name = context.text(view.title ?? skinData(view).speaker) || presentation.type;
    setAttribute(element, 'role', role);
    setAttribute(element, 'aria-label', role === 'dialog' || role === 'group' ? name : undefined);
    setAttribute(element, 'aria-description', (role === 'dialog' && context.text(view.text)) || undefined);
    setAttribute(element, 'data-tone', skinData(view).tone);
    if (before?.presentation !== presentation) this.renewIntercept(state);
    if (this.skin === 'dialogue') this.startLine(state);
    else this.typewriter.complete();
    this.draw();
    this.followScroll();
    const moved = state.focusedEntryId !== before?.focusedEntryId;
    if (moved && state.focusedEntryId !== null && !this.typewriter.typing) this.reveal(state, state.focusedEntryId);
  }

  gauge({ values, hasProgress, progress, hasDistance, distance }: Gauge): void {
    let figures = hasProgress || hasDistance ? `${hasProgress && progress} ${hasDistance && Math.round(distance)}` : '';
    if (values.size > 0) for (const [name, { value }] of values) figures += ` ${name} ${value}`;
    if (figures === this.figures) return;
    this.figures = figures;
    this.draw();
  }

  tick(dtSeconds: number): boolean {
    const { typewriter, context } = this;
    if (!typewriter.typing) return false;
    if (typewriter.advance(dtSeconds, context.textSpeed())) this.draw();
    if (!typewriter.typing) context.settle();
    return typewriter.typing;
  }

  options(): boolean {
    if (this.skin !== 'dialogue' || !skinData(this.state?.view ?? {}).history?.length) return false;
    this.historyOpen = !this.historyOpen;
    this.draw();
    return true;
  }

  commit(): void {
    this.fields.commit();
  }

  windowedCells(): WindowedCells | undefined {
    const { state, rows } = this;
    if (!state || this.skin !== 'grid' || !rows.windowed) return undefined;
    const { areas, columns } = cellLayout(state.view, state.surface);
    return { areas: [...areas.values()], columns, pitch: rows.pitch, size: rows.height };
  }

  dispose(): void {
    this.fields.discard();
    this.stopIntercepting?.();
  }

  /** The screen drops a handler if the id is removed and shown again between two draws. */
  private renewIntercept({ presentation, view }: SurfaceState): void {
    this.stopIntercepting?.();
    // A handler alone makes a presentation want focus, so only those that need one get one.
    if (this.skin !== 'dialogue' && !view.entries?.some(({ input }) => input)) return;
    this.stopIntercepting = this.context.screen.intercept(presentation.id, (command) => this.intercept(command));
  }

  private startLine({ view }: SurfaceState): void {
    const { text = '' } = view;
    const { lineId, markup } = skinData(view);
    const { typewriter, context } = this;
    typewriter.show(JSON.stringify([lineId, text]), runsOf(text, markup, context));
    const instant = context.textSpeed() === Number.POSITIVE_INFINITY;
    if (instant || matchMedia('(prefers-reduced-motion: reduce)').matches) typewriter.complete();
  }

  private intercept(command: Command): boolean {
    if (command === 'cancel') {
      this.fields.discard();
      return this.historyOpen && this.options();
    }
    if (!this.typewriter.typing) return command === 'confirm' && this.fields.commit();
    this.typewriter.complete();
    this.draw();
    this.context.settle();
    return command === 'confirm';
  }

  private draw(): void {
    const { state, context, skin, fields, rows, historyOpen } = this;
    if (!state) return;
    const scene: Scene = {
      ...context,
      ...state,
      ...{ skin, fields, rows, historyOpen },
      data: skinData(state.view),
      gauge: context.screen.getGauge(context.presentationId),
      toggleHistory: () => this.options(),
    };
    render(LOOKS[skin][0](scene), this.element);
  }

  private scrolling(): { scroller: HTMLElement; list: HTMLElement } | undefined {
    const list = this.element.querySelector<HTMLElement>('.dui-rows');
    const scroller = list?.closest<HTMLElement>('.dui-scroll');
    return list && scroller ? { scroller, list } : undefined;
  }

  private followScroll(): void {
    if (!this.rows.windowed && this.skin !== 'grid') return;
    const { scroller, list } = this.scrolling() ?? {};
    if (!scroller || !list) return;
    if (this.rows.windowed && this.rows.measure(scroller, list)) this.draw();
    // A finger that moves up or down a grid with no more to show is dragging an item.
    scroller.toggleAttribute('data-overflows', scroller.scrollHeight > scroller.clientHeight + 1);
  }

  /** How far down a long list an entry that is not drawn begins, and its height. */
  private undrawnExtent(state: SurfaceState, entryId: string, index: number): [top: number, height: number] {
    const area = this.skin === 'grid' ? cellLayout(state.view, state.surface).areas.get(entryId) : undefined;
    const { y, height } = area ?? { y: Math.floor(index / listColumns(state)), height: 1 };
    return [y * this.rows.pitch, (height - 1) * this.rows.pitch + this.rows.height];
  }

  /** Scrolls the surface, and never the page, to bring an entry into sight. */
  private reveal(state: SurfaceState, entryId: string): void {
    const { scroller, list } = this.scrolling() ?? {};
    const entry = this.element.querySelector<HTMLElement>('[data-focused]');
    if (!scroller || !list || entry?.matches(':hover') || (entry && !list.contains(entry))) return;
    const index = indexOfEntry(state.view.entries ?? [], entryId);
    const item = entry?.closest<HTMLElement>('.dui-item') ?? entry;
    const [top, height] = item ? [item.offsetTop, item.offsetHeight] : this.undrawnExtent(state, entryId, index);
    const start = list.offsetTop + top;
    const margin = Math.min(height / 2, scroller.clientHeight / 8);
    // Text above the first entry is to be read first, however long it is.
    const lowest = index === 0 && scroller.scrollTop === 0 ? 0 : start + height + margin - scroller.clientHeight;
    scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, index === 0 ? 0 : start - margin), lowest);
    this.followScroll();
  }
}
