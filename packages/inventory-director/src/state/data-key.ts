import type { JsonObject } from '@directors/kit';
import { isJsonObject } from '../definitions/fields';

const keys = new WeakMap<JsonObject, string>();

/** Text that is the same for equal `data` and only for that, whatever the order of its fields. */
export function dataKey(data: JsonObject | undefined): string {
  if (!data) return '';
  let key = keys.get(data);
  if (key === undefined) {
    key = JSON.stringify(data, (_field, value) => (isJsonObject(value) ? inOrder(value) : value));
    keys.set(data, key);
  }
  return key;
}

function inOrder(object: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
}
