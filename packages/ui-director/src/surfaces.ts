import { deepFreeze, directorError, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import { LAYERS, type Surface, type SurfaceDefinition, type SurfaceDefinitions } from './api/surface';

const positive = z.number().check(z.positive());
const count = z.int().check(z.positive());

const optionalFields = z.partial(
  z.strictObject({
    order: z.number(),
    slot: z.enum(['left', 'right', 'full']),
    inputMode: z.enum(['game-only', 'game-and-ui', 'ui-only']),
    cursor: z.enum(['show', 'hide', 'preserve']),
    cancelCloses: z.boolean(),
    hides: z.array(z.enum(LAYERS)),
    interactive: z.literal([true, false, 'passthrough']),
    captures: z.boolean(),
    suppressesGameplay: z.boolean(),
    popup: z.boolean(),
    duration: positive,
    maxVisible: count,
    navigation: z.partial(
      z.strictObject({
        layout: z.enum(['list', 'row', 'grid', 'radial', 'tabs', 'spatial']),
        columns: count,
        wrap: z.boolean(),
        focusDisabled: z.boolean(),
      }),
    ),
    world: z
      .partial(
        z.strictObject({
          fadeStart: z.number().check(z.nonnegative()),
          maxDistance: positive,
          occlude: z.boolean(),
          clampToEdge: z.boolean(),
        }),
      )
      .check(
        z.refine(
          ({ fadeStart, maxDistance = 0 }) => fadeStart === undefined || fadeStart < maxDistance,
          'fadeStart needs a greater maxDistance',
        ),
      ),
    skin: z.string(),
    placement: z.string(),
  }),
);

const definitionSchema: z.ZodMiniType<SurfaceDefinition> = z.extend(optionalFields, { layer: z.enum(LAYERS) });

const BUILT_IN: SurfaceDefinitions = {
  toast: { layer: 'notification', duration: 4, maxVisible: 3, skin: 'toast' },
  banner: { layer: 'notification', duration: 3, skin: 'banner' },
  tooltip: { layer: 'notification', order: 1, skin: 'tooltip' },
  'context-menu': { layer: 'system', popup: true, inputMode: 'game-and-ui', cursor: 'show', skin: 'context-menu' },
  modal: { layer: 'modal', inputMode: 'ui-only', cursor: 'show', navigation: { layout: 'row' }, skin: 'modal' },
};

/** Says whether a surface is in one of the layers that block what is below. */
export function inModalLayer({ layer }: SurfaceDefinition): boolean {
  return layer === 'modal' || layer === 'system';
}

/** Says whether a surface asks that the UI get input. */
export function asksForInput({ inputMode }: SurfaceDefinition): boolean {
  return inputMode === 'ui-only' || inputMode === 'game-and-ui';
}

function interactiveByDefault(definition: SurfaceDefinition): Surface['interactive'] {
  const { layer, navigation, cancelCloses, captures, popup } = definition;
  if (layer === 'panel' || inModalLayer(definition) || asksForInput(definition)) return true;
  if (navigation || cancelCloses || captures || popup) return true;
  return layer === 'hud' || layer === 'overlay' ? 'passthrough' : false;
}

function withDefaults(definition: SurfaceDefinition): Surface {
  const { order = 0, hides = [], interactive = interactiveByDefault(definition), navigation = {} } = definition;
  const { layout = navigation.columns ? 'grid' : 'list', columns = 1, focusDisabled = false } = navigation;
  const { wrap = layout !== 'grid' && layout !== 'spatial' } = navigation;
  return deepFreeze({ ...definition, order, hides, interactive, navigation: { layout, columns, wrap, focusDisabled } });
}

/** Checks each value of a record that an author wrote, and keeps every key, `__proto__` included. */
export function parseRecord<T>(schema: z.ZodMiniType<T>, record: unknown, path: string, code: string): [string, T][] {
  if (typeof record !== 'object' || record === null || Symbol.iterator in record) {
    throw directorError(code, `${path}: expected an object with a field for each name.`);
  }
  return Object.entries(record).map(([name, value]) => [name, parseOrThrow(schema, value, `${path}.${name}`, code)]);
}

function parseSurfaces(definitions: SurfaceDefinitions): Map<string, Surface> {
  const parsed = parseRecord(definitionSchema, definitions, 'surfaces', 'invalid-surface');
  return new Map(parsed.map(([type, definition]) => [type, withDefaults(definition)]));
}

/** The definitions in force: the game's own, then the latest defaults, then the built-in ones. */
export class SurfaceRegistry {
  private readonly own: Map<string, Surface>;
  private readonly defaults = new Set([parseSurfaces(BUILT_IN)]);
  private merged = new Map<string, Surface>();

  constructor(definitions: SurfaceDefinitions) {
    this.own = parseSurfaces(definitions);
    this.merge();
  }

  get all(): ReadonlyMap<string, Surface> {
    return this.merged;
  }

  require(type: string): Surface {
    const surface = this.merged.get(type);
    if (surface) return surface;
    const known = [...this.merged.keys()].join(', ');
    throw directorError(
      'unknown-surface-type',
      `There is no surface type "${String(type)}". Add it to surfaces, or use one of: ${known}.`,
    );
  }

  /** Returns the undo, which says whether it still had anything to do. */
  addDefaults(definitions: SurfaceDefinitions): () => boolean {
    const added = parseSurfaces(definitions);
    this.defaults.add(added);
    this.merge();
    return () => {
      if (!this.defaults.delete(added)) return false;
      this.merge();
      return true;
    };
  }

  private merge(): void {
    this.merged = new Map([...this.defaults, this.own].flatMap((surfaces) => [...surfaces]));
  }
}
