import type { Gauge } from '../../api/gauge';
import type { SkinName } from '../../skin-data';
import type { RenderContext, SurfaceState } from '../renderer';
import type { SkinData } from './data';
import type { Fields } from './fields';
import type { RowWindow } from './row-window';
import type { Typewriter } from './typewriter';

/** What the default skin has beyond what any renderer has. */
export interface SkinContext extends RenderContext {
  icon(name: string): string;
  textSpeed(): number;
  /** The presentation's typewriter. It outlasts a change of type, so that a line which was read is not typed again. */
  readonly typewriter: Typewriter;
  /** Asks for the browser's focus to be put right, after the skin has drawn of its own accord. */
  settle(): void;
}

/** What all of one player's surfaces share. */
export type PlayerContext = Omit<SkinContext, 'presentationId' | 'typewriter'>;

/** All that the skin's templates read. */
export interface Scene extends SurfaceState, SkinContext {
  readonly skin: SkinName;
  readonly data: SkinData;
  readonly gauge: Gauge | undefined;
  readonly fields: Fields;
  readonly rows: RowWindow;
  readonly historyOpen: boolean;
  toggleHistory(): void;
}
