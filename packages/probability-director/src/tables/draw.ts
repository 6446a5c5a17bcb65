import { directorError } from '@directors/kit';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { operate } from '../dice/arithmetic';
import type { Expression } from '../dice/expression';
import { rollExpression } from '../dice/roller';
import { LIMITS } from '../limits';
import { AliasTable } from './alias';
import type { Drop } from './result';
import { type Amount, countOf, type Entry, type Menu } from './table';

/** The tables as they stand for one draw, or for its odds. */
export interface Setting {
  menu(table: string): Menu;
  parse(notation: string): Expression;
}

/** One draw under way, through a table and those inside it. */
export class Draw {
  private readonly quantities = new Map<string, number>();
  private steps = 0;

  constructor(
    private readonly setting: Setting,
    private readonly generator: RandomGenerator,
  ) {}

  drops(): Drop[] {
    const drops: Drop[] = [];
    for (const [item, quantity] of this.quantities) drops.push({ item, quantity });
    return drops;
  }

  enter(id: string): void {
    const { table, guaranteed, weighted } = this.setting.menu(id);
    for (const entry of guaranteed) this.give(entry);
    if (weighted.items.length === 0) return;
    const picks = this.count(table.rolls);
    if (table.unique) this.pickUnique(weighted, Math.min(picks, weighted.items.length));
    else for (let i = 0; i < picks; i++) this.give(weighted.pick(this.generator));
  }

  /** Passes over a repeat. Once half of the weight is taken it builds a table of the rest, so repeats stay rare. */
  private pickUnique(all: AliasTable<Entry>, picks: number): void {
    const taken = new Set<Entry>();
    let source = all;
    let takenWeight = 0;
    while (taken.size < picks) {
      if (takenWeight * 2 > source.totalWeight) {
        source = new AliasTable(source.items.filter((entry) => !taken.has(entry)));
        takenWeight = 0;
      }
      const entry = source.pick(this.generator);
      if (taken.has(entry)) continue;
      taken.add(entry);
      takenWeight += entry.weight;
      this.give(entry);
    }
  }

  private give({ item, table, quantity }: Entry): void {
    this.spend(1);
    const count = this.count(quantity);
    if (table !== undefined) {
      this.spend(count);
      for (let i = 0; i < count; i++) this.enter(table);
    } else if (item !== undefined && count > 0) {
      this.quantities.set(item, operate('+', this.quantities.get(item) ?? 0, count));
    }
  }

  private count(amount: Amount): number {
    if (typeof amount === 'number') return amount;
    const { total, dice } = rollExpression(this.setting.parse(amount), this.generator);
    this.spend(dice.length);
    return countOf(total);
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.drawSteps) {
      throw directorError(
        'limit-exceeded',
        `A draw may take ${LIMITS.drawSteps} picks and dice. Lower "rolls" or "quantity".`,
      );
    }
  }
}
