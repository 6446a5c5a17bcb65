import type { JsonObject } from '@directors/kit';
import type { ContainerSettings } from '../definitions/container';
import type { Container } from './container';
import { dataKey } from './data-key';
import type { Journal } from './journal';
import { Registry } from './registry';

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
  readonly blueprints = new Registry<Blueprint>();
  /** The ids of original containers that play has removed. Those of the others would only pile up. */
  readonly removed = new Registry<true>();
  /** True until this Director's first save or load. */
  startingUp = true;
  /**
   * True until anything is destroyed. A move or an edit does not end it, since start-up equips its characters.
   * It is saved, so that saving has no effect on later saves.
   */
  pristine = true;

  constructor(private readonly journal: Journal) {}

  noteCreated(container: Container): void {
    const { id, settings } = container;
    container.original = this.pristine;
    this.journal.put(this.blueprints, id, { settings, stock: this.stocking ? new Map() : undefined });
    if (this.removed.has(id)) this.journal.put(this.removed, id, undefined);
  }

  /** Whether what is created or added now is part of how the game starts. */
  private get stocking(): boolean {
    return this.startingUp && this.pristine;
  }

  noteStock({ id }: Container, { item, quantity, data }: Stock): void {
    const stock = this.stocking && this.blueprints.get(id)?.stock;
    if (!stock) return;
    const key = `${dataKey(data)}\n${item}`;
    const before = stock.get(key);
    stock.set(key, { item, data, quantity: quantity + (before?.quantity ?? 0) });
    this.journal.onUndo(() => (before ? stock.set(key, before) : stock.delete(key)));
  }

  noteRemoved({ id, original }: Container): void {
    const { journal } = this;
    this.noteDestroyed();
    if (original) journal.put(this.removed, id, true);
    if (!this.blueprints.get(id)?.stock) journal.put(this.blueprints, id, undefined);
  }

  noteDestroyed(): void {
    if (this.pristine) this.journal.assign<Setup, 'pristine'>(this, 'pristine', false);
  }
}
