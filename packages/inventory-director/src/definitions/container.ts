import { type JsonObject, type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { amountSchema, dataSchema, idSchema, limitSchema, quantitySchema, tagsSchema } from './fields';

/** A size in grid cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a container or one of its slots lets in. */
export interface Filter {
  /** An item needs one of these tags. Left out, any item will do. */
  readonly accepts?: readonly string[];
  /** An item may have none of these tags. */
  readonly rejects?: readonly string[];
  /** Lowers the stack limit of whatever is put here. */
  readonly maxStack?: number;
}

/** One slot that has a name or a filter of its own. */
export interface SlotDefinition extends Filter {
  /** What calls and an item's `occupies` know it by, such as `head`. */
  readonly id?: string;
  readonly name?: Text;
}

/** The room in a container. With neither `slots` nor `grid` it is unbounded. */
export interface ContainerShape extends Filter {
  /** How many slots, or a definition of each, as for equipment. */
  readonly slots?: number | readonly SlotDefinition[];
  /** Cells in which items take up their `size` or `shape`. */
  readonly grid?: Size;
  /** The most that its contents may weigh, the contents of bags included. */
  readonly maxWeight?: number;
}

/** A vendor's own prices for one item, in whole units of currency. `null` means that it will not trade that way. */
export interface VendorPrice {
  readonly item: string;
  /** What a customer pays. */
  readonly buy?: number | null;
  /** What a customer is paid. */
  readonly sell?: number | null;
}

/** Makes a container a shop. `buy` and `sell` are always the customer's words. */
export interface VendorDefinition {
  /** The item that pays. */
  readonly currency: string;
  /** A customer pays an item's `value` times this, rounded up. Default 1. */
  readonly buyRate?: number;
  /** A customer is paid an item's `value` times this, rounded down. Default: `buyRate`, or 1 if that is less. */
  readonly sellRate?: number;
  readonly prices?: readonly VendorPrice[];
  /** The container that holds the vendor's money. Default: the shop itself. */
  readonly till?: string;
}

/** All of a container's definition that `updateContainer` can change. */
export interface ContainerSettings extends ContainerShape {
  readonly name?: Text;
  readonly vendor?: VendorDefinition;
  /** The game's own fields, such as an owner. */
  readonly data?: JsonObject;
}

/** Some units of an item. */
export interface ItemAmount {
  readonly item: string;
  /** Default 1. */
  readonly quantity?: number;
  /** Fields to lay over the item's default `data`. */
  readonly data?: JsonObject;
}

/** What `createContainer` takes. */
export interface ContainerDefinition extends ContainerSettings {
  readonly id: string;
  /** What it starts with. */
  readonly contents?: readonly ItemAmount[];
}

/** A size whose sides are at most this long. */
export function sizeSchema(longest: number): z.ZodMiniType<Size> {
  const side = z.int().check(z.minimum(1), z.maximum(longest));
  return z.strictObject({ width: side, height: side });
}

const filterFields = {
  accepts: z.optional(tagsSchema),
  rejects: z.optional(tagsSchema),
  maxStack: limitSchema(quantitySchema),
};

const slotList = z
  .array(z.strictObject({ ...filterFields, id: z.optional(idSchema), name: z.optional(textSchema()) }))
  .check(
    z.maxLength(LIMITS.slots),
    z.refine((slots) => {
      const ids = slots.flatMap(({ id }) => id ?? []);
      return new Set(ids).size === ids.length;
    }, 'two slots have the same id'),
  );

/** A number of slots, or a list of them. */
export const slotsSchema: z.ZodMiniType<number | readonly SlotDefinition[]> = z.union(
  [z.int().check(z.minimum(0), z.maximum(LIMITS.slots)), slotList],
  `expected a whole number up to ${LIMITS.slots}, or a list of { id?, name?, accepts?, rejects?, maxStack? }`,
);

const shapeFields = {
  ...filterFields,
  slots: limitSchema(slotsSchema),
  grid: z.optional(
    sizeSchema(LIMITS.slots).check(
      z.refine(({ width, height }) => width * height <= LIMITS.slots, `expected at most ${LIMITS.slots} cells`),
    ),
  ),
  maxWeight: limitSchema(amountSchema),
};

const price = z.optional(z.nullable(z.int().check(z.minimum(0))));

const settingsFields = {
  ...shapeFields,
  name: z.optional(textSchema()),
  data: z.optional(dataSchema),
  vendor: z.optional(
    z.strictObject({
      currency: idSchema,
      buyRate: z.optional(amountSchema),
      sellRate: z.optional(amountSchema),
      prices: z.optional(z.array(z.strictObject({ item: idSchema, buy: price, sell: price }))),
      till: z.optional(idSchema),
    }),
  ),
};

/** The name of each field of `ContainerSettings`. */
export const SETTING_NAMES = Object.keys(settingsFields) as readonly (keyof ContainerSettings)[];

const oneLayout = z.refine<ContainerShape>(
  ({ slots, grid }) => slots === undefined || grid === undefined,
  'give slots or grid, not both',
);

/** The schema of `ItemAmount`. */
export const itemAmountSchema: z.ZodMiniType<ItemAmount> = z.strictObject({
  item: idSchema,
  quantity: z.optional(quantitySchema),
  data: z.optional(dataSchema),
});

/** The schema of `ContainerShape`. */
export const shapeSchema: z.ZodMiniType<ContainerShape> = z.strictObject(shapeFields).check(oneLayout);

/** The schema of `ContainerSettings`. */
export const settingsSchema: z.ZodMiniType<ContainerSettings> = z.strictObject(settingsFields).check(oneLayout);

/** The schema of `ContainerDefinition`. */
export const containerSchema: z.ZodMiniType<ContainerDefinition> = z
  .strictObject({ ...settingsFields, id: idSchema, contents: z.optional(z.array(itemAmountSchema)) })
  .check(oneLayout);
