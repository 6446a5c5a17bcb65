import type { Text } from '@directors/kit';
import type { Drag } from '../api/action';
import type { Gauge } from '../api/gauge';
import type { Presentation } from '../api/presentation';
import type { Screen } from '../api/screen';
import type { Surface } from '../api/surface';
import type { RichText, View } from '../api/view';
import type { Controls } from './input/controls';

/** What a renderer draws. */
export interface SurfaceState {
  readonly presentation: Presentation;
  /** The presentation's view. */
  readonly view: View;
  readonly surface: Surface;
  /** The entry that has the player's focus, if it is in this surface. */
  readonly focusedEntryId: string | null;
  /** Whether it receives navigation. */
  readonly active: boolean;
  /** What the player carries, from this surface or another. */
  readonly drag: Drag | null;
}

/** What a renderer may use. */
export interface RenderContext {
  readonly presentationId: string;
  readonly screen: Screen;
  readonly controls: Controls;
  /** Plain text in the player's language. */
  text(text: RichText | Text | undefined): string;
}

/** One drawn presentation. It lives until the presentation is removed or changes its type. */
export interface SurfaceView {
  /** Called at first, and when the state, the language or the glyphs have changed. */
  update(state: SurfaceState): void;
  /** Called at most once a frame, when its gauge has changed. */
  gauge?(gauge: Gauge): void;
  dispose?(): void;
}

/**
 * Draws one surface type into an element that is already placed, layered and shown or hidden for it. Whatever it marks
 * with `data-entry-id` gets hover, click, drag, menus and the browser's focus as the skin's entries do.
 */
export type Renderer = (element: HTMLElement, context: RenderContext) => SurfaceView;
