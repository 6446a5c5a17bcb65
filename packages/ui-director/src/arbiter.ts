import { deepFreeze, jsonEqual, type Unsubscribe } from '@directors/kit';
import type { InputBaseline, InputCause, InputCauses, InputState } from './api/input';
import type { Cursor, InputMode } from './api/surface';
import type { Herald } from './herald';
import type { Item } from './item';
import { argument, baselineSchema, nameSchema } from './requests';
import type { Stage } from './stage';
import { asksForInput, inModalLayer } from './surfaces';

type Ruling<Value> = readonly [Value, InputCause];

function cause(kind: InputCause['kind'], item: Item): InputCause {
  return { kind, presentationId: item.id };
}

/** `shown` runs from the top down. */
function decideMode(stage: Stage, shown: readonly Item[], baseline: InputMode): Ruling<InputMode> {
  // An active modal that asks for no mode leaves the word to those it covers.
  const speaksForItself = stage.modal?.surface.inputMode !== undefined;
  const modal = shown.find(
    (item) =>
      item.surface.inputMode === 'ui-only' && inModalLayer(item.surface) && !(speaksForItself && stage.isBlocked(item)),
  );
  if (modal) return ['ui-only', cause('modal', modal)];
  const capturer = shown.find((item) => item.captures && stage.takesInput(item));
  if (capturer) return ['ui-only', cause('capture', capturer)];
  const sharer = shown.find(({ surface }) => asksForInput(surface));
  if (sharer) return ['game-and-ui', cause('surface', sharer)];
  if (stage.passthrough) return ['game-and-ui', { kind: 'passthrough' }];
  const yielder = shown.find(({ surface }) => surface.inputMode === 'game-only');
  return yielder ? ['game-only', cause('surface', yielder)] : [baseline, { kind: 'baseline' }];
}

function decideCursor(stage: Stage, shown: readonly Item[], baseline: Cursor): Ruling<Cursor> {
  for (const item of shown) {
    const { cursor } = item.surface;
    if (cursor === 'show' || cursor === 'hide') return [cursor, cause('surface', item)];
  }
  return stage.passthrough ? ['show', { kind: 'passthrough' }] : [baseline, { kind: 'baseline' }];
}

/** The one place where a player's input mode, cursor and suppression are decided. */
export class Arbiter {
  input: InputState;
  causes: InputCauses;
  /** What the game has chosen. The defaults apply where it has not. */
  baseline: InputBaseline;

  private readonly tokens = new Set<{ readonly owner: string }>();

  constructor(
    baseline: InputBaseline,
    private readonly stage: Stage,
    private readonly herald: Herald,
  ) {
    this.baseline = Object.freeze({ ...baseline });
    ({ input: this.input, causes: this.causes } = this.decide());
  }

  setBaseline(baseline: InputBaseline): void {
    const { mode = this.baseline.mode, cursor = this.baseline.cursor } = argument(baselineSchema, baseline, 'baseline');
    if (mode === this.baseline.mode && cursor === this.baseline.cursor) return;
    this.baseline = Object.freeze({ mode, cursor });
    this.stage.stale = true;
    this.herald.touch();
  }

  suppress(owner: string): Unsubscribe {
    const token = { owner: argument(nameSchema, owner, 'owner') };
    this.tokens.add(token);
    this.stage.stale = true;
    return () => {
      if (this.tokens.delete(token)) this.stage.stale = true;
    };
  }

  dropTokens(): void {
    this.tokens.clear();
    this.stage.stale = true;
  }

  /** Decides again, and tells of any change. */
  settle(): void {
    const { input, causes } = this.decide();
    if (!jsonEqual(causes, this.causes)) {
      this.causes = causes;
      this.herald.touch();
    }
    if (jsonEqual(input, this.input)) return;
    this.input = input;
    this.herald.touch();
    this.herald.raise('inputChanged', { player: this.herald.player, input, causes });
  }

  private decide(): { input: InputState; causes: InputCauses } {
    const { stage, baseline } = this;
    const shown = stage.stack.filter((item) => stage.isShown(item));
    const [mode, modeCause] = decideMode(stage, shown, baseline.mode ?? 'game-only');
    const [cursor, cursorCause] = decideCursor(stage, shown, baseline.cursor ?? 'hide');
    const suppressedBy = [
      ...Array.from(this.tokens, ({ owner }) => owner),
      ...shown.filter(({ surface }) => surface.suppressesGameplay).map(({ id }) => id),
    ];
    return deepFreeze({
      input: { mode, cursor, gameplaySuppressed: mode === 'ui-only' || suppressedBy.length > 0 },
      causes: { mode: modeCause, cursor: cursorCause, suppressedBy },
    });
  }
}
