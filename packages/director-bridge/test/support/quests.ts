import { definePlugin } from '@directors/director-bridge';
import { present } from '@directors/director-bridge/present';
import type { UIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';

const schema = z.object({ found: z.array(z.string()), tracked: z.nullable(z.string()) });

export function createQuests() {
  const listeners = new Set<() => void>();
  let state: z.infer<typeof schema> = { found: [], tracked: null };
  const announce = () => {
    for (const listener of listeners) listener();
  };
  const change = (next: Partial<typeof state>) => {
    state = { ...state, ...next };
    announce();
  };
  return {
    find: (id: string) => change({ found: [...new Set([...state.found, id])] }),
    track: (id: string) => change({ tracked: id }),
    getSnapshot: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    save: () => state,
    prepareLoad(data: unknown) {
      const loaded = schema.parse(data);
      const commit = () => {
        state = loaded;
      };
      return { ok: true as const, commit, announce };
    },
  };
}

export const questLog = definePlugin<{ ui: UIDirector; quests: ReturnType<typeof createQuests> }>({
  name: 'quest-log',
  requires: ['ui', 'quests'],
  scope: 'player',
  surfaces: { 'quest-log': { layer: 'hud', skin: 'panel', placement: 'top-end' } },
  connect: ({ quests, screen }, link) =>
    present(screen, {
      id: 'quests',
      type: 'quest-log',
      sources: [quests],
      view() {
        const { found, tracked } = quests.getSnapshot();
        const entries = found.map((id) => ({ id, label: id, actionId: 'track', selected: id === tracked }));
        return entries.length > 0 ? { title: 'Quests', entries } : null;
      },
      actions: { track: ({ entryId }) => quests.track(entryId) },
      onError: link.report,
    }),
});
