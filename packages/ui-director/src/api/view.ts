import type { Json, Text } from '@directors/kit';

/** A run of rich text. It is never read as HTML. */
export interface Span {
  readonly text: Text;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  /** Names of looks that the skin or the game defines, such as `wave` or `item`. */
  readonly styles?: readonly string[];
  /** Draws this icon. `text` is then its name for screen readers. */
  readonly icon?: string;
  /** Draws the key or button bound to this command or game action. `text` is shown where there is none. */
  readonly glyph?: string;
  /** Seconds that a typewriter waits before this span. */
  readonly pause?: number;
  readonly data?: Json;
}

/** Plain text, translated text, or spans. */
export type RichText = Text | readonly Span[];

/** An entry that the player types into. Its actions carry a string. */
export interface TextInput {
  readonly type: 'text';
  readonly value?: string;
  readonly maxLength?: number;
  readonly placeholder?: Text;
}

/** An entry that holds a number, which Left and Right step. Its actions carry a number. */
export interface NumberInput {
  readonly type: 'number';
  readonly value?: number;
  readonly min?: number;
  readonly max?: number;
  /**
   * Values must be whole steps from `min`, or from 0. Without it any number will do, and a press moves by 1, or by a
   * tenth of a range that is no longer than 1.
   */
  readonly step?: number;
}

/** An entry that is on or off, which Confirm flips. Its actions carry a boolean. */
export interface ToggleInput {
  readonly type: 'toggle';
  readonly value?: boolean;
}

/** What makes an entry a field. The view holds the value, so whoever hears the action updates the view. */
export type EntryInput = TextInput | NumberInput | ToggleInput;

/** A number to show, such as health or weight. */
export interface Metric {
  readonly id: string;
  readonly label?: Text;
  readonly value: number;
  readonly min?: number;
  /** With it, the metric can be drawn as a bar. */
  readonly max?: number;
  /** Shown in place of the bare number. */
  readonly text?: Text;
  readonly data?: Json;
}

/** What an entry's tooltip shows. */
export interface Tooltip {
  readonly title?: RichText;
  readonly text?: RichText;
  readonly metrics?: readonly Metric[];
  readonly data?: Json;
}

/** A line of an entry's context menu. Choosing it submits its `actionId` for that entry. */
export interface MenuItem {
  /** If this is the entry's `dragActionId`, choosing it picks the entry up. */
  readonly actionId: string;
  readonly label: RichText;
  readonly enabled?: boolean;
  readonly icon?: string;
}

/** What a remote client may show at once, before the server answers an entry's action. */
export type Prediction = 'hide-choices' | 'close-view';

/** A button, choice, slot or field. */
export interface Entry {
  /** Unique among the view's entries and tabs. */
  readonly id: string;
  readonly label: RichText;
  /** The action that Confirm or a click submits. */
  readonly actionId?: string;
  readonly enabled?: boolean;
  readonly icon?: string;
  readonly input?: EntryInput;
  /** Marks the current tab or setting. */
  readonly selected?: boolean;
  /** Lets the player pick the entry up. The drop submits this action, with a `target`. */
  readonly dragActionId?: string;
  /** Shown beside the entry while it has focus. */
  readonly tooltip?: Tooltip;
  /** What `openMenu` offers. */
  readonly menu?: readonly MenuItem[];
  readonly predict?: Prediction;
  readonly data?: Json;
}

/** All that a presentation shows, as neutral JSON. An update replaces the whole view. */
export interface View {
  /** While false, every action on it is refused. */
  readonly enabled?: boolean;
  readonly title?: RichText;
  readonly text?: RichText;
  readonly entries?: readonly Entry[];
  /** A strip above the entries. It takes no focus: Next and Previous submit the tab beside the `selected` one. */
  readonly tabs?: readonly Entry[];
  readonly metrics?: readonly Metric[];
  /** The entry on which focus starts, at first and whenever all the entries are new. */
  readonly initialFocus?: string;
  /** The width of its grid, in place of the surface's. */
  readonly columns?: number;
  /** Lets its entries be dropped into the world. */
  readonly worldDrop?: boolean;
  readonly data?: Json;
}
