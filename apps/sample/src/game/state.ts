import * as z from 'zod/mini';

export interface State<Value> {
  getSnapshot(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
  observe(listener: (name: string, payload: unknown) => void): () => void;
  save(): Value;
  prepareLoad(data: unknown): { ok: true; commit(): void; announce(): void };
}

/** A value that can be watched, saved and inspected as a Director can. */
export function createState<Value>({
  schema,
  initial,
}: {
  schema: z.ZodMiniType<Value>;
  initial: NoInfer<Value>;
}): State<Value> {
  let value = initial;
  const listeners = new Set<() => void>();
  const announce = (): void => {
    for (const listener of [...listeners]) listener();
  };
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    getSnapshot: () => value,
    set(next): void {
      value = next;
      announce();
    },
    subscribe,
    observe: (listener) => subscribe(() => listener('changed', { value })),
    save: () => value,
    prepareLoad(data): ReturnType<State<Value>['prepareLoad']> {
      const loaded = z.parse(schema, data);
      return {
        ok: true,
        commit: () => {
          value = loaded;
        },
        announce,
      };
    },
  };
}
