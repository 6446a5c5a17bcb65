/** Says whether some text or number in a JSON value holds the query, which is in lower case. */
export function mentions(value: unknown, query: string): boolean {
  if (typeof value === 'string') return value.toLowerCase().includes(query);
  if (typeof value === 'number') return String(value).includes(query);
  if (typeof value !== 'object' || value === null) return false;
  for (const key in value) if (mentions((value as Record<string, unknown>)[key], query)) return true;
  return false;
}

// Snapshots keep what has not changed as the same object, so a redraw searches only what is new.
const verdicts = /* @__PURE__ */ new WeakMap<object, { readonly query: string; readonly found: boolean }>();

/** `mentions` for a value that never changes. */
export function matches(row: unknown, query: string): boolean {
  if (query === '') return true;
  if (typeof row !== 'object' || row === null) return mentions(row, query);
  const known = verdicts.get(row);
  if (known?.query === query) return known.found;
  const found = mentions(row, query);
  verdicts.set(row, { query, found });
  return found;
}
