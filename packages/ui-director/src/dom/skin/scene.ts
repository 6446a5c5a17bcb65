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
  /** Asks for the browser's focus to be put right, after the skin has drawn of its own accord. */
  settle(): void;
}

/** All that the skin's templates read. */
export interface Scene extends SurfaceState, SkinContext {
  readonly skin: SkinName;
  readonly data: SkinData;
  readonly gauge: Gauge | undefined;
  readonly fields: Fields;
  readonly rows: RowWindow;
  readonly typewriter: Typewriter;
  readonly historyOpen: boolean;
  toggleHistory(): void;
}
