import type { Presentation } from '../api/presentation';
import type { Surface } from '../api/surface';
import type { Entry } from '../api/view';
import type { SkinName } from '../skin-data';
import { findEntry } from '../view/entry-index';
import type { WindowedCells } from './entry-rects';
import type { SurfaceState, SurfaceView } from './renderer';
import { Typewriter } from './skin/typewriter';

/** A view with the further calls that the default skin answers. */
export interface HostedView extends SurfaceView {
  /** Passes time. Says whether it wants more. */
  tick?(dtSeconds: number): boolean;
  /** Offered the `options` action first. Says whether it used it. */
  options?(): boolean;
  /** Submits what was typed and not yet sent. */
  commit?(): void;
  /** The entries of a long grid, drawn or not, as `entryRects` takes them. */
  windowedCells?(): WindowedCells | undefined;
}

/** Makes an element of one class at the end of a parent. */
export function appendDiv(parent: Element, className: string): HTMLElement {
  const element = parent.ownerDocument.createElement('div');
  element.className = className;
  return parent.appendChild(element);
}

/** Sets an attribute, or removes it for `undefined`. An attribute that is already right is not touched. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The element of one presentation, and what was last drawn in it. */
export class SurfaceHost {
  readonly element: HTMLElement;
  /** What the renderer fills. Transitions move this, and leave the outer element to be positioned. */
  readonly body: HTMLElement;
  view: HostedView | undefined;
  state: SurfaceState | undefined;
  skin: SkinName | undefined;
  place = '';
  zIndex = 0;
  /** What world anchoring last wrote, so that it writes only what differs. */
  readonly placed = { x: Number.NaN, y: Number.NaN, opacity: 1, clamped: false };

  constructor(
    parent: HTMLElement,
    public presentation: Presentation,
    readonly surface: Surface,
    /** That of the host which this one replaces, if the type has changed. */
    readonly typewriter = new Typewriter(),
  ) {
    this.element = appendDiv(parent, 'dui-surface');
    this.element.dataset.presentationId = presentation.id;
    this.element.dataset.type = presentation.type;
    this.body = appendDiv(this.element, 'dui-body');
    this.body.tabIndex = -1;
  }

  /** The element that draws an entry. A long list draws only those in sight. */
  entryElement(entryId: string): HTMLElement | null {
    return this.body.querySelector(`[data-entry-id="${CSS.escape(entryId)}"]`);
  }

  /** An entry or a tab, as it was drawn. */
  entry(entryId: string | undefined): Entry | undefined {
    const { entries, tabs } = this.presentation.view;
    return findEntry(entries, entryId) ?? findEntry(tabs, entryId);
  }
}
