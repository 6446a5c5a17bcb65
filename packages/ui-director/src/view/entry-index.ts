import type { Entry } from '../api/view';

/** Up to this many entries, walking the list is quicker than filling a map. */
export const FEW_ENTRIES = 12;

/** A checked list never changes, so its index lasts as long as it does. */
const indexes = /* @__PURE__ */ new WeakMap<readonly Entry[], ReadonlyMap<string, number>>();

function indexOf(entries: readonly Entry[]): ReadonlyMap<string, number> {
  const known = indexes.get(entries);
  if (known) return known;
  const places = new Map<string, number>();
  // Backwards, so that a repeated id is left with its first place.
  for (let place = entries.length - 1; place >= 0; place--) places.set((entries[place] as Entry).id, place);
  indexes.set(entries, places);
  return places;
}

/** Most updates keep every id in its place, and seeing that they do costs far less than a new index. */
export function inheritIndex(entries: readonly Entry[], before: readonly Entry[]): void {
  const sameIds = entries.length === before.length && entries.every(({ id }, place) => id === before[place]?.id);
  if (sameIds) indexes.set(entries, indexOf(before));
}

/** The place of an entry in a checked list, or −1. */
export function indexOfEntry(entries: readonly Entry[], id: string | undefined): number {
  if (id === undefined) return -1;
  if (entries.length > FEW_ENTRIES) return indexOf(entries).get(id) ?? -1;
  for (let place = 0; place < entries.length; place++) if ((entries[place] as Entry).id === id) return place;
  return -1;
}

/** The entry of a checked list that has this id. */
export function findEntry(entries: readonly Entry[] | undefined, id: string | undefined): Entry | undefined {
  return entries?.[indexOfEntry(entries, id)];
}

/** An entry whose id an earlier one has too. */
export function findRepeat(entries: readonly Entry[]): Entry | undefined {
  if (entries.length > FEW_ENTRIES && indexOf(entries).size === entries.length) return undefined;
  return entries.find(({ id }, place) => indexOfEntry(entries, id) < place);
}
