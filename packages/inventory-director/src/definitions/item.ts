import { type JsonObject, type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { type ContainerShape, type Size, type SlotDefinition, shapeSchema, sizeSchema, slotsSchema } from './container';
import { amountSchema, dataSchema, idSchema, limitSchema, numbersSchema, quantitySchema, tagsSchema } from './fields';

/** One kind of item, as an author writes it. */
export interface ItemDefinition {
  readonly id: string;
  /** Default: the id. */
  readonly name?: Text;
  readonly description?: Text;
  /** Whatever the game's UI draws an icon from. */
  readonly icon?: string;
  /** The most units in one stack, or `Infinity`. Default 1. */
  readonly maxStack?: number;
  /** The weight of one unit. Default 0. A number in a stack's `data.weight` replaces it. */
  readonly weight?: number;
  /** Further weight for each unit of a `data` field: `{ fuel: 0.8 }`. */
  readonly weightPer?: Readonly<Record<string, number>>;
  readonly tags?: readonly string[];
  /** What vendors price one unit from. A number in a stack's `data.value` replaces it. */
  readonly value?: number;
  /** The fields that each new stack starts with. */
  readonly data?: JsonObject;
  /** The game's own facts about this kind, such as a rarity. Unlike `data` they are not saved. */
  readonly meta?: JsonObject;
  /** The cells it takes in a grid. Default 1 × 1. */
  readonly size?: Size;
  /** In place of `size`, rows in which `.` and a space are empty and all else is filled: `['X.', 'XX']`. */
  readonly shape?: readonly string[];
  /** Whether it may be turned in a grid. Default true. */
  readonly rotatable?: boolean;
  /** Slot ids that it takes all of when put in any one: `['mainHand', 'offHand']`. */
  readonly occupies?: readonly string[];
  /** What one unit adds to `stats()`. Numbers in a stack's `data.stats` add to these. */
  readonly stats?: Readonly<Record<string, number>>;
  /** Makes it a bag. Each one has a container of this shape, with the id of its stack. */
  readonly container?: ContainerShape;
  /** Like `container`, but each slot holds one unit, and what is in it counts towards `stats()`. */
  readonly sockets?: number | readonly SlotDefinition[];
}

/** An item's definition with its defaults filled in, frozen. */
export interface ItemInfo extends ItemDefinition {
  readonly name: Text;
  readonly maxStack: number;
  readonly weight: number;
  readonly tags: readonly string[];
}

const rowsSchema = z.array(z.string().check(z.maxLength(LIMITS.itemSide))).check(
  z.maxLength(LIMITS.itemSide),
  z.refine((rows) => /[^. ]/.test(rows.join('')), 'fill at least one cell'),
);

/** The schema of `ItemDefinition`. */
export const itemSchema: z.ZodMiniType<ItemDefinition> = z
  .strictObject({
    id: idSchema,
    name: z.optional(textSchema()),
    description: z.optional(textSchema()),
    icon: z.optional(z.string()),
    maxStack: z.optional(
      z.pipe(
        limitSchema(quantitySchema),
        z.transform((limit) => limit ?? LIMITS.quantity),
      ),
    ),
    weight: z.optional(amountSchema),
    weightPer: z.optional(numbersSchema),
    tags: z.optional(tagsSchema),
    value: z.optional(amountSchema),
    data: z.optional(dataSchema),
    meta: z.optional(dataSchema),
    size: z.optional(sizeSchema(LIMITS.itemSide)),
    shape: z.optional(rowsSchema),
    rotatable: z.optional(z.boolean()),
    occupies: z.optional(z.array(idSchema)),
    stats: z.optional(numbersSchema),
    container: z.optional(shapeSchema),
    sockets: z.optional(slotsSchema),
  })
  .check(
    z.refine((item) => !(item.size && item.shape), 'give size or shape, not both'),
    z.refine((item) => !(item.container && item.sockets), 'give container or sockets, not both'),
    z.refine(
      (item) => !(item.container || item.sockets) || (item.maxStack ?? 1) === 1,
      'an item that holds others cannot stack, so leave maxStack out',
    ),
  );
