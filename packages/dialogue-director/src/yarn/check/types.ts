import type { Value } from '../../program';
import type { YarnType } from '../api';

/** A built-in type or an enum. */
export interface Type {
  readonly name: string;
  /** What its values are when the story runs. */
  readonly raw: YarnType;
  readonly cases?: ReadonlyMap<string, Value>;
  /** Whether an enum's values were written out, and so mean something outside it. */
  readonly explicit?: boolean;
}

/** The type of something, which may not be known yet. Slots that must agree are joined, as in union-find. */
export class Slot {
  private parent: Slot | undefined;

  constructor(private readonly known?: Type) {}

  get type(): Type | undefined {
    return this.root().known;
  }

  /** Makes two slots one, unless both are known. It says whether it did. */
  join(other: Slot): boolean {
    const [a, b] = [this.root(), other.root()];
    if (a.known && b.known) return false;
    if (a === b) return true;
    if (a.known) b.parent = a;
    else a.parent = b;
    return true;
  }

  private root(): Slot {
    let slot: Slot = this;
    while (slot.parent) {
      slot.parent = slot.parent.parent ?? slot.parent;
      slot = slot.parent;
    }
    return slot;
  }
}

function builtIn(name: YarnType): Slot {
  return new Slot({ name, raw: name });
}

/** The built-in types. `any` agrees with everything, and also stands for what has been reported as wrong. */
export const TYPES: Readonly<Record<YarnType, Slot>> = {
  string: builtIn('string'),
  number: builtIn('number'),
  boolean: builtIn('boolean'),
  any: builtIn('any'),
};

/** The built-in type that a script names after `as`. */
export function builtInNamed(name: string): Slot | undefined {
  const lower = name.toLowerCase();
  if (lower === 'bool' || lower === 'boolean') return TYPES.boolean;
  return lower === 'string' || lower === 'number' ? TYPES[lower] : undefined;
}

/** The type of a constant. */
export function typeOfValue(value: Value): Slot {
  return TYPES[typeof value as YarnType];
}

/** Whether a value of one type may stand where another is wanted. An enum passes for the type of its written values. */
export function converts(actual: Type, wanted: Type): boolean {
  if (actual === wanted || actual.raw === 'any' || wanted.raw === 'any') return true;
  return Boolean(actual.explicit) && !wanted.cases && actual.raw === wanted.raw;
}
