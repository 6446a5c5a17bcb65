import type { Text } from '@directors/kit';

// The neutral JSON that the default skin reads from a view's and an entry's `data`. Every field is optional unless
// its type says otherwise, and the core reads none of them. They are aliases so that each is assignable to JSON.

/**
 * A way in which the default skin draws a surface. A presentation gets the first of these that applies:
 * 1. the game's own renderer for its surface type;
 * 2. the skin named in `view.data.skin`, or else in its definition's `skin`;
 * 3. the skin that has the name of its surface type;
 * 4. the skin that suits its definition: `radial` or `grid` for that navigation, or else by layer: `label` (`prompt`
 *    if it has entries) in `world`, `meter` in `hud`, `modal` in `modal` and `system`, `toast` in `notification`,
 *    and `panel` anywhere else.
 */
export type SkinName =
  | 'prompt'
  | 'dialogue'
  | 'panel'
  | 'grid'
  | 'radial'
  | 'context-menu'
  | 'modal'
  | 'toast'
  | 'banner'
  | 'tooltip'
  | 'meter'
  | 'label'
  | 'roll';

/** A colour with a meaning. The theme picks the colour. */
export type SkinTone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

/** One of nine places on a player's screen. `start` and `end` follow the direction of the text. */
export type SkinPlace =
  'top-start' | 'top' | 'top-end' | 'start' | 'center' | 'end' | 'bottom-start' | 'bottom' | 'bottom-end';

/** An icon or a portrait: a path or an address is an image, and anything else (an emoji) is text. */
export type SkinImage = string;

/**
 * A marked range of a plain text, in UTF-16 units. `b`, `i`, `u`, `s`, `wave`, `shake` and `color` (with the property
 * `color`) are styled, and `pause` (with the property `pause`, in milliseconds) holds the typewriter. Any name can be
 * styled through `[data-mark~="name"]`.
 */
export type SkinMark = {
  readonly name: string;
  readonly position: number;
  readonly length: number;
  readonly properties?: Readonly<Record<string, string | number | boolean>>;
};

/** A named figure, such as "Weight 1.5" or "Strength +2". */
export type SkinFact = { readonly label: Text; readonly value: Text | number; readonly tone?: SkinTone };

/** `view.data` of any surface. */
export type SurfaceSkinData = {
  readonly skin?: SkinName;
  /** Where it stands if it has no anchor and no slot, in place of its definition's `placement`. */
  readonly place?: SkinPlace;
  readonly tone?: SkinTone;
  readonly icon?: SkinImage;
  readonly subtitle?: Text;
  /** Marks over `view.text`, where that is not already spans. */
  readonly markup?: readonly SkinMark[];
  readonly facts?: readonly SkinFact[];
  /** A short message, such as why the last action was refused. It is announced to screen readers. */
  readonly feedback?: Text;
  /** Shown in place of the entries while there are none. */
  readonly emptyText?: Text;
  /** Which of how many pages this is, from 0. */
  readonly page?: number;
  readonly pages?: number;
};

/** `entry.data` in any surface. */
export type EntrySkinData = {
  readonly tone?: SkinTone;
  /** A second line under the label. A grid shows it for the focused cell. */
  readonly description?: Text;
  /** A short text at the end of the row, such as a setting's value. */
  readonly detail?: Text;
  /** Why the entry is disabled. It is shown only while it is. */
  readonly reason?: Text;
  /** A heading, drawn above the first of the neighbouring entries that share it. */
  readonly section?: Text;
  /** The game action whose key or button is drawn beside the label, for the device last used. */
  readonly glyph?: string;
  readonly facts?: readonly SkinFact[];
  /** Marks over the label. */
  readonly markup?: readonly SkinMark[];
};

/** `entry.data` of an option in a `prompt`, or in a menu of the same options. The target's name is `view.title`. */
export type PromptOptionData = EntrySkinData & {
  /** The option's slot, which is also the game action whose glyph is drawn. */
  readonly slot?: string;
  /** How the option is worked, if not by one press. Its progress, 0 to 1, is the gauge named after the entry's id. */
  readonly gesture?: 'hold' | 'mash';
};

/** A line that was said, or a choice that was made. */
export type DialogueHistoryLine = {
  readonly speaker?: Text;
  readonly text: Text;
  readonly markup?: readonly SkinMark[];
  readonly chosen?: boolean;
};

/** `view.data` of a `dialogue`. The line is `view.text`, and the choices are the entries. */
export type DialogueSkinData = SurfaceSkinData & {
  /** Who speaks. `view.title` serves where this is left out. */
  readonly speaker?: Text;
  readonly portrait?: SkinImage;
  /** The typewriter starts again when this or the text changes, so it tells two equal lines in a row apart. */
  readonly lineId?: string | number;
  /** Oldest first, without the current line. */
  readonly history?: readonly DialogueHistoryLine[];
};

/** `entry.data` in a `dialogue`. */
export type DialogueChoiceData = EntrySkinData & {
  /** This entry goes on to the next line. It is drawn as a cue, and a click anywhere on the box takes it. */
  readonly advance?: boolean;
  /** The chance of its check, 0 to 1. */
  readonly chance?: number;
  /** The name of its check or skill. */
  readonly check?: Text;
  /** Drawn with a padlock. Set `enabled: false` on the entry as well. */
  readonly locked?: boolean;
  /** It was picked before, and is dimmed. */
  readonly chosen?: boolean;
};

/** `view.data` of a `grid`: a bag, a chest, a shop or equipment. Weight and the like are `view.metrics`. */
export type GridSkinData = SurfaceSkinData;

/** `entry.data` of a cell in a `grid`. The item's name is the entry's `label`, and its picture the entry's `icon`. */
export type GridCellData = EntrySkinData & {
  /** A free slot. Its label is for screen readers only. */
  readonly empty?: boolean;
  /** Drawn where it is above 1. */
  readonly quantity?: number;
  /** The cell's column and row, from 0, for `spatial` navigation. Without them, cells fill the rows in order. */
  readonly x?: number;
  readonly y?: number;
  /** The size in cells. */
  readonly width?: number;
  readonly height?: number;
  readonly price?: Text | number;
  /** The name of an equipment slot, such as "Head". */
  readonly slotLabel?: Text;
  readonly equipped?: boolean;
  /** Drawn as a button under the cells, such as "Take all" or "Sort". */
  readonly button?: boolean;
};

/** Something that a recipe takes or gives. */
export type RecipePart = {
  readonly label: Text;
  readonly icon?: SkinImage;
  readonly quantity: number;
  /** How many the player has. An input is marked as missing while this is below `quantity`. */
  readonly have?: number;
  /** Needed, and not used up. */
  readonly tool?: boolean;
};

/** `entry.data` of a recipe, in a `panel`. */
export type RecipeData = EntrySkinData & {
  readonly inputs?: readonly RecipePart[];
  readonly outputs?: readonly RecipePart[];
  /** How many times it can be made now. */
  readonly craftable?: number;
};

/** `view.data` of a `roll`. The check's name is `view.title`. The skin only shows the result, and never rolls. */
export type RollSkinData = SurfaceSkinData & {
  readonly dice?: readonly { readonly value: number; readonly sides?: number | string; readonly kept?: boolean }[];
  readonly modifiers?: readonly { readonly label: Text; readonly value: number }[];
  readonly total?: number;
  readonly difficulty?: number;
  /** The chance that the check had, 0 to 1. */
  readonly chance?: number;
  readonly outcome?: 'success' | 'failure';
  readonly critical?: boolean;
};
