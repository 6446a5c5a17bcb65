import type { JsonObject } from '@directors/kit';
import type { Change } from '../api/results';
import type { ContainerSettings } from '../definitions/container';
import type { Container } from './container';
import { dataKey } from './data-key';
import type { Journal } from './journal';

/** Units that a container started with. */
export interface Stock {
  readonly item: string;
  readonly quantity: number;
  readonly data?: JsonObject;
}

/** A container as today's game created it. */
export interface Blueprint {
  readonly settings: ContainerSettings;
  /** What it started with, if it was created at start-up. Otherwise it lasts only in saves that hold it. */
  readonly stock: Map<string, Stock> | undefined;
}

/**
 * Remembers how the game set its containers up, so that a load can tell content from progress:
 * a chest that an update added keeps its loot although an old save has never heard of it,
 * and one that play removed does not come back although start-up creates it again.
 */
export class Setup {
  readonly blueprints = new Map<string, Blueprint>();
  /** The ids of original containers that play has removed. Those of the others would only pile up. */
  readonly removed = new Map<string, true>();
  /** True until this Director's first save or load. */
  startingUp = true;
  /** True until anything is moved, edited or removed. It is saved, so that saving has no effect on later saves. */
  pristine = true;

  constructor(private readonly journal: Journal) {}

  noteCreated(container: Container, hasContents: boolean): void {
    const { id, settings } = container;
    container.original = this.pristine || hasContents;
    this.journal.put(this.blueprints, id, { settings, stock: this.startingUp ? new Map() : undefined });
    if (this.removed.has(id)) this.journal.put(this.removed, id, undefined);
  }

  /** Whether what is added now is part of what a container starts with. */
  get stocking(): boolean {
    return this.startingUp && this.pristine;
  }

  noteStock({ id }: Container, { item, quantity, data }: Stock): void {
    const stock = this.blueprints.get(id)?.stock;
    if (!stock) return;
    const key = `${dataKey(data)}\n${item}`;
    this.journal.put(stock, key, { item, data, quantity: quantity + (stock.get(key)?.quantity ?? 0) });
  }

  noteRemoved({ id, original }: Container): void {
    const { journal } = this;
    journal.assign<Setup, 'pristine'>(this, 'pristine', false);
    if (original) journal.put(this.removed, id, true);
    if (!original || !this.blueprints.get(id)?.stock) journal.put(this.blueprints, id, undefined);
  }

  noteCommitted(changes: readonly Change[]): void {
    this.pristine &&= changes.every((change) => change.type === 'added');
  }
}
