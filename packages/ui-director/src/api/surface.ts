/** The layers, from low to high. */
export const LAYERS = ['world', 'hud', 'panel', 'overlay', 'modal', 'system', 'notification'] as const;

/** A band of the screen. A higher one is drawn over a lower one. */
export type Layer = (typeof LAYERS)[number];

/** The side that a panel takes. A side holds one panel, and `full` excludes all others. */
export type PanelSlot = 'left' | 'right' | 'full';

/** Who gets the player's input. */
export type InputMode = 'game-only' | 'game-and-ui' | 'ui-only';

/** Whether the mouse cursor is free. */
export type Cursor = 'show' | 'hide';

/**
 * How entries lie. `list` runs down and `row` across. `radial` runs clockwise from the top. `tabs` is a row in which
 * Next and Previous also choose. `spatial` follows the rectangles given to `setRects`.
 */
export type Layout = 'list' | 'row' | 'grid' | 'radial' | 'tabs' | 'spatial';

/** How focus moves inside a surface. */
export interface NavigationDefinition {
  /** `grid` if `columns` is given, else `list`. */
  readonly layout?: Layout;
  /** The width of a grid. A view's own `columns` overrides it. */
  readonly columns?: number;
  /** Whether focus goes round at an edge. Off for `grid` and `spatial`, and on for the rest. */
  readonly wrap?: boolean;
  /** Lets focus rest on disabled entries, so that their tooltips can be read. Off by default. */
  readonly focusDisabled?: boolean;
}

/** How a surface with a world anchor fades, hides and clamps. Distances are in the game's units. */
export interface WorldDefinition {
  /** It fades from here to nothing at `maxDistance`. */
  readonly fadeStart?: number;
  /** It is culled beyond this. */
  readonly maxDistance?: number;
  /** Hides it while the `isOccluded` port says that something is in the way. */
  readonly occlude?: boolean;
  /** Keeps it at the edge of the safe zone while its anchor is out of sight, as for a quest marker. */
  readonly clampToEdge?: boolean;
}

/** What an author writes for one type of surface. */
export interface SurfaceDefinition {
  readonly layer: Layer;
  /** A higher order is drawn over a lower one in the same layer. Among equals, the last shown is on top. */
  readonly order?: number;
  readonly slot?: PanelSlot;
  /** The mode that it asks for. Outside `modal` and `system`, `ui-only` needs `captures`, or it is `game-and-ui`. */
  readonly inputMode?: InputMode;
  /** `preserve`, the default, asks for nothing. */
  readonly cursor?: Cursor | 'preserve';
  /** Whether Cancel removes it. Off by default, except for a `popup`. */
  readonly cancelCloses?: boolean;
  /** Layers whose other presentations are hidden while this one is shown. */
  readonly hides?: readonly Layer[];
  /**
   * Whether it takes focus and clicks: always, never, or only while passthrough is held. True by default for `panel`,
   * `modal` and `system`, and for a surface that has `navigation`, `cancelCloses`, `captures` or `popup`, or asks for
   * UI input. Else `passthrough` for `hud` and `overlay`, and false for the rest.
   */
  readonly interactive?: boolean | 'passthrough';
  /** Whether it starts with input captured. `setCapture` changes that at run time. */
  readonly captures?: boolean;
  /** Suppresses gameplay while it is shown, whatever the input mode. */
  readonly suppressesGameplay?: boolean;
  /** Holds navigation without blocking actions, and goes on Cancel, on `dismissPopups` and when passthrough ends. */
  readonly popup?: boolean;
  /** Seconds after which it removes itself. */
  readonly duration?: number;
  /** How many of this type `enqueue` shows at once. The default is 1. */
  readonly maxVisible?: number;
  readonly navigation?: NavigationDefinition;
  readonly world?: WorldDefinition;
  /** For the renderer: which of its looks to use, such as `grid`. The core does not read it. */
  readonly skin?: string;
  /** For the renderer: where on the screen it goes, such as `bottom`. The core does not read it. */
  readonly placement?: string;
}

/** Surface definitions by type. */
export type SurfaceDefinitions = Readonly<Record<string, SurfaceDefinition>>;

/** A definition with its defaults filled in. It is itself a valid definition. */
export interface Surface extends SurfaceDefinition {
  readonly order: number;
  readonly hides: readonly Layer[];
  readonly interactive: boolean | 'passthrough';
  readonly navigation: Required<NavigationDefinition>;
}
