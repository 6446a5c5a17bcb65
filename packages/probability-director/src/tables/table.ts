import { directorError } from '@directors/kit';
import { BoundedCache } from '../bounded-cache';
import type { Notations } from '../dice/notations';
import { LIMITS } from '../limits';
import { AliasTable } from './alias';
import type { TableCondition, TableDefinition, TableEntry } from './definition';

/** A whole number, or dice notation. */
export type Amount = number | string;

/** An entry with its defaults filled in. */
export interface Entry {
  readonly item: string | undefined;
  readonly table: string | undefined;
  readonly weight: number;
  readonly quantity: Amount;
  readonly guaranteed: boolean;
  readonly condition: TableCondition | undefined;
}

/** The entries of a table that their conditions let in. */
export interface Menu {
  readonly table: Table;
  readonly guaranteed: readonly Entry[];
  readonly weighted: AliasTable<Entry>;
}

/** How many of something a rolled total stands for. */
export function countOf(total: number): number {
  return Math.max(0, Math.floor(total));
}

/** How many sets of answers from its conditions a table keeps a menu for. */
const CACHED_MENUS = 16;

/** A loot table, checked and ready to draw from. */
export class Table {
  readonly rolls: Amount;
  readonly unique: boolean;
  /** The ids of the tables that its entries name. */
  readonly nested: readonly string[];
  /** The different conditions of its entries. */
  readonly conditions: readonly TableCondition[];
  private readonly entries: readonly Entry[];
  private readonly menus = new BoundedCache<string, Menu>(CACHED_MENUS);

  constructor(
    definition: TableDefinition,
    path: string,
    named: ReadonlyMap<string, TableCondition>,
    notations: Notations,
  ) {
    this.rolls = definition.rolls ?? 1;
    this.unique = definition.unique ?? false;
    if (typeof this.rolls === 'string') notations.validate(this.rolls, `${path}.rolls`);
    this.entries = definition.entries.map((entry, i) => compileEntry(entry, `${path}.entries.${i}`, named, notations));
    this.nested = [...new Set(this.entries.flatMap(({ table }) => table ?? []))];
    this.conditions = [...new Set(this.entries.flatMap(({ condition }) => condition ?? []))];

    const weighted = this.entries.filter(({ guaranteed }) => !guaranteed);
    const total = weighted.reduce((sum, { weight }) => sum + weight, 0);
    if (weighted.length > 0 && !(total > 0 && Number.isFinite(total))) {
      throw directorError('invalid-definition', `${path}.entries: expected weights with a finite sum above 0.`);
    }
  }

  /** The menu for these answers, which are in the order of `conditions`. */
  menu(answers: readonly boolean[]): Menu {
    const key = answers.join();
    return this.menus.get(key) ?? this.menus.add(key, this.buildMenu(answers));
  }

  private buildMenu(answers: readonly boolean[]): Menu {
    const met = new Set(this.conditions.filter((_, i) => answers[i]));
    const open = this.entries.filter(({ condition }) => !condition || met.has(condition));
    return {
      table: this,
      guaranteed: open.filter(({ guaranteed }) => guaranteed),
      weighted: new AliasTable(open.filter(({ guaranteed, weight }) => !guaranteed && weight > 0)),
    };
  }
}

function compileEntry(
  entry: TableEntry,
  path: string,
  named: ReadonlyMap<string, TableCondition>,
  notations: Notations,
): Entry {
  const { item, table, weight = 1, quantity = 1, guaranteed = false } = entry;
  if (typeof quantity === 'string') notations.validate(quantity, `${path}.quantity`);
  const condition = typeof entry.condition === 'string' ? named.get(entry.condition) : entry.condition;
  if (entry.condition !== undefined && !condition) {
    throw directorError(
      'invalid-definition',
      `${path}.condition: add "${entry.condition}" to the "conditions" option.`,
    );
  }
  return { item: item ?? undefined, table, weight, quantity, guaranteed, condition };
}

/** Refuses a table that names one that does not exist, contains itself, or nests too deeply. */
export function assertNesting(tables: ReadonlyMap<string, Table>): void {
  const heights = new Map<string, number>();
  const heightOf = (id: string, trail: readonly string[]): number => {
    const table = tables.get(id);
    if (!table) throw directorError('invalid-definition', `tables.${trail.at(-1)}: there is no table "${id}".`);
    const path = [...trail, id];
    if (trail.includes(id)) {
      throw directorError(
        'invalid-definition',
        `tables.${id}: break the cycle ${path.slice(trail.indexOf(id)).join(' → ')}.`,
      );
    }
    if (trail.length + (heights.get(id) ?? 1) > LIMITS.tableDepth) {
      throw directorError(
        'limit-exceeded',
        `tables.${path[0]}: expected at most ${LIMITS.tableDepth} levels of tables.`,
      );
    }
    const height =
      heights.get(id) ?? table.nested.reduce((most, inner) => Math.max(most, heightOf(inner, path)), 0) + 1;
    heights.set(id, height);
    return height;
  };
  for (const id of tables.keys()) heightOf(id, []);
}
