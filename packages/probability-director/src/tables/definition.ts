import * as z from 'zod/mini';
import type { NamedValues } from '../dice/result';

/** Whom a draw is for. Conditions are given this. */
export interface DrawContext {
  readonly actor?: string;
  /** The numbers for each `@name` in `rolls` and `quantity`. */
  readonly values?: NamedValues;
}

/** Says whether an entry is in its table for this draw. `tableOdds` asks it too, so it must change nothing. */
export type TableCondition = (context: DrawContext) => boolean;

/** One line of a loot table. With neither `item` nor `table` it is empty, and gives nothing. */
export interface TableEntry {
  readonly item?: string | null;
  /** Another table to draw from. */
  readonly table?: string;
  /** Its share of each pick: any finite number from 0. 1 by default. */
  readonly weight?: number;
  /** How many of the item, or how many draws from the table: a whole number or dice notation. 1 by default. */
  readonly quantity?: number | string;
  /** Comes with every draw, beside the picks. It has no weight. */
  readonly guaranteed?: boolean;
  /** A function, or the name of one in the director's `conditions`. */
  readonly condition?: TableCondition | string;
}

/** A loot table as its author writes it. */
export interface TableDefinition {
  readonly entries: readonly TableEntry[];
  /** How many entries one draw picks: a whole number or dice notation. 1 by default. */
  readonly rolls?: number | string;
  /** Picks without replacement: no entry comes twice in one draw. */
  readonly unique?: boolean;
}

/** The shape of a `TableCondition`. */
export const conditionSchema: z.ZodMiniType<TableCondition> = z.custom<TableCondition>(
  (value) => typeof value === 'function',
  'expected a function',
);

const amount = z.union([z.int().check(z.gte(0)), z.string()], 'expected a whole number from 0, or dice notation');

const entrySchema = z
  .strictObject({
    item: z.nullish(z.string()),
    table: z.optional(z.string()),
    weight: z.optional(z.number().check(z.gte(0))),
    quantity: z.optional(amount),
    guaranteed: z.optional(z.boolean()),
    condition: z.optional(z.union([z.string(), conditionSchema], 'expected a function, or the name of a condition')),
  })
  .check(
    z.refine(({ item, table }) => typeof item !== 'string' || table === undefined, 'give an item or a table, not both'),
    z.refine(({ guaranteed, weight }) => !guaranteed || weight === undefined, 'a guaranteed entry takes no weight'),
  );

/** The shape of a `TableDefinition`, or of a bare list of entries. */
export const tableSchema: z.ZodMiniType<TableDefinition> = z.pipe(
  z.transform((table: unknown) => (Array.isArray(table) ? { entries: table } : table)),
  z.strictObject({ entries: z.array(entrySchema), rolls: z.optional(amount), unique: z.optional(z.boolean()) }),
);
