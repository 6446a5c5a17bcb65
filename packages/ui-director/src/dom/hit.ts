import type { EntryRef, Presentation } from '../api/presentation';
import type { Screen } from '../api/screen';
import type { Entry } from '../api/view';
import type { Seat } from './input/seats';
import type { Stage } from './stage';

/** What a pointer is on, as it was drawn at that moment. */
export interface Hit {
  readonly presentation: Presentation;
  readonly entry?: Entry;
  readonly ref?: EntryRef;
}

/** What the pointer gestures of one player work with. */
export interface GestureHost {
  readonly screen: Screen;
  readonly stage: Stage;
  readonly seat: Seat;
  readonly signal: AbortSignal;
  /** Draws what is waiting to be drawn. */
  flush(): void;
}

/** The surface and the entry that an element is in. */
export function hitOn(stage: Stage, element: Element | null | undefined): Hit | undefined {
  const host = stage.hostOf(element);
  if (!host) return undefined;
  const { presentation } = host;
  const entry = host.entry(element?.closest<HTMLElement>('[data-entry-id]')?.dataset.entryId);
  return { presentation, entry, ref: entry && { presentationId: presentation.id, entryId: entry.id } };
}
