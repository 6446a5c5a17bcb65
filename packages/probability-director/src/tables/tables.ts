import { deepFreeze, directorError, refuse } from '@directors/kit';
import type { DrawOptions } from '../api';
import { assertOptionalId, invalidArgument, lookUp } from '../arguments';
import { Enquiries } from '../enquiries';
import { ownerOf } from '../ledger';
import { define, type ProbabilityOptions } from '../options';
import type { Core } from '../state';
import { conditionSchema, type DrawContext, type TableCondition, tableSchema } from './definition';
import { Draw, type Setting } from './draw';
import type { DrawResult, TableOdds } from './result';
import { assertNesting, type Menu, Table } from './table';
import { TableCalculation } from './table-odds';

/** The loot tables of one director. */
export class Tables {
  readonly defined: ReadonlyMap<string, Table>;
  /** For each table that has been used, the conditions in it and in all the tables inside it. */
  private readonly reachable = new Map<string, ReadonlySet<TableCondition>>();
  private readonly enquiries = new Enquiries();

  constructor(
    private readonly core: Core,
    options: ProbabilityOptions,
  ) {
    const named = define('conditions', options.conditions, conditionSchema, (condition) => condition);
    this.defined = define(
      'tables',
      options.tables,
      tableSchema,
      (table, _id, path) => new Table(table, path, named, core.notations),
    );
    assertNesting(this.defined);
  }

  draw(id: string, { actor, values, stream: name }: DrawOptions): DrawResult {
    const { hub, log } = this.core;
    hub.assertLive();
    assertOptionalId(name, 'stream');
    if (this.enquiries.has({ id, actor })) return refuse('busy');
    const asked = this.ask(id, { actor, values });
    if ('error' in asked) {
      hub.report(asked.error);
      return refuse('port-failed');
    }
    const { streams } = this.core.state;
    const stream = name === undefined ? streams.of('table', ownerOf(id, actor)) : streams.named(name);
    const generator = stream.generator.clone();
    const draw = new Draw(asked, generator);
    draw.enter(id);
    stream.generator = generator;
    const result = deepFreeze({ table: id, ...(actor !== undefined && { actor }), drops: draw.drops() });
    log.add({ type: 'draw', result });
    hub.commit('drawn', result);
    return { ok: true, ...result };
  }

  odds(id: string, { actor, values }: DrawContext): TableOdds {
    if (this.enquiries.has({ id, actor })) {
      throw directorError('busy', `A condition of the table "${id}" asked for the odds that depend on it.`);
    }
    const asked = this.ask(id, { actor, values });
    if ('error' in asked) {
      throw directorError('port-failed', `A condition of the table "${id}" threw.`, { cause: asked.error });
    }
    return new TableCalculation(asked, this.core.calculator).oddsOf(id);
  }

  /** Asks each condition once, before anything is drawn, so that none can change a draw that is under way. */
  private ask(id: string, context: DrawContext): Setting | { readonly error: unknown } {
    const conditions = this.conditionsUnder(id);
    assertOptionalId(context.actor, 'actor');
    const met = new Set<TableCondition>();
    try {
      this.enquiries.about({ id, actor: context.actor }, () => {
        for (const condition of conditions) if (isMet(condition, context)) met.add(condition);
      });
    } catch (error) {
      return { error };
    }
    const menus = new Map<string, Menu>();
    return {
      parse: (notation) => this.core.notations.parse(notation, context.values),
      menu: (inner) => {
        const table = lookUp(this.defined, 'table', inner);
        const menu = menus.get(inner) ?? table.menu(table.conditions.map((condition) => met.has(condition)));
        menus.set(inner, menu);
        return menu;
      },
    };
  }

  private conditionsUnder(id: string): ReadonlySet<TableCondition> {
    let conditions = this.reachable.get(id);
    if (!conditions) {
      const table = lookUp(this.defined, 'table', id);
      conditions = new Set([...table.conditions, ...table.nested.flatMap((inner) => [...this.conditionsUnder(inner)])]);
      this.reachable.set(id, conditions);
    }
    return conditions;
  }
}

/** A promise would count as true, and let in what the condition is there to keep out. */
function isMet(condition: TableCondition, context: DrawContext): boolean {
  const answer: unknown = condition(context);
  if (answer instanceof Promise) throw invalidArgument('condition', 'true or false at once, not a promise', answer);
  return Boolean(answer);
}
