import { copyJson, deepFreeze, type JsonObject, messageOf } from '@directors/kit';
import type { Rotation } from './api/requests';
import type { ContainerShape } from './definitions/container';
import { isJsonObject } from './definitions/fields';
import type { ItemDefinition, ItemInfo } from './definitions/item';
import { type Exact, ONE, toExact } from './exact';
import { type Footprint, footprintsOf } from './footprint';
import { Refused } from './refusal';

/** A kind of item, with what follows from its definition worked out once. */
export class Item {
  readonly id: string;
  readonly info: ItemInfo;
  readonly maxStack: number;
  readonly tags: ReadonlySet<string>;
  readonly footprints: readonly Footprint[];
  /** The container that each one has inside it. */
  readonly inside: ContainerShape | undefined;
  /** The `data` of a new stack. No fields at all is always `undefined`, so that such stacks are equal. */
  readonly data: JsonObject | undefined;
  private readonly plainWeight: Exact;

  constructor(definition: ItemDefinition) {
    const { id, name = id, maxStack = 1, weight = 0, tags = [], container, sockets } = definition;
    this.id = id;
    this.info = deepFreeze({ ...definition, name, maxStack, weight, tags });
    this.maxStack = maxStack;
    this.tags = new Set(tags);
    this.footprints = footprintsOf(definition);
    this.inside = sockets ? Object.freeze({ slots: sockets, maxStack: 1 }) : container;
    this.data = this.withDefaults(undefined);
    this.plainWeight = this.weigh(this.data);
  }

  /** Its cells at a rotation, unless it cannot be turned so. */
  footprint(rotation: Rotation): Footprint | undefined {
    return this.footprints.find((footprint) => footprint.rotation === rotation);
  }

  /** The weight of one unit that has this `data`. */
  unitWeight(data: JsonObject | undefined): Exact {
    return data === this.data ? this.plainWeight : this.weigh(data);
  }

  /** Lays checked fields over the defaults. */
  withDefaults(fields: JsonObject | undefined): JsonObject | undefined {
    const data = { ...this.info.data, ...fields };
    return Object.keys(data).length > 0 ? Object.freeze(data) : undefined;
  }

  /** Checks a caller's fields, and gives the `data` of a stack that had `current` and is given them. */
  dataFrom(fields: JsonObject, current?: JsonObject): JsonObject | undefined {
    let data: JsonObject;
    try {
      data = copyJson<JsonObject>(fields, 'data');
    } catch (error) {
      throw this.invalidData(messageOf(error));
    }
    if (!isJsonObject(data)) throw this.invalidData('data must be an object.');
    for (const field of ['weight', 'value', ...Object.keys(this.info.weightPer ?? {})]) {
      if ((numberIn(data, field) ?? 0) < 0) throw this.invalidData(`data.${field} may not be negative.`);
    }
    const kept = Object.entries(current ?? {}).filter(([field]) => !Object.hasOwn(fields, field));
    return this.withDefaults({ ...Object.fromEntries(kept), ...data });
  }

  /** What vendors price one unit from. */
  value(data: JsonObject | undefined): number | undefined {
    return numberIn(data, 'value') ?? this.info.value;
  }

  private weigh(data: JsonObject | undefined): Exact {
    let weight = toExact(numberIn(data, 'weight') ?? this.info.weight);
    for (const [field, each] of Object.entries(this.info.weightPer ?? {})) {
      weight += (toExact(numberIn(data, field) ?? 0) * toExact(each)) / ONE;
    }
    return weight > 0n ? weight : 0n;
  }

  private invalidData(message: string): Refused {
    return new Refused('invalid-data', message, { item: this.id });
  }
}

function numberIn(data: JsonObject | undefined, field: string): number | undefined {
  const value = data?.[field];
  return typeof value === 'number' ? value : undefined;
}
