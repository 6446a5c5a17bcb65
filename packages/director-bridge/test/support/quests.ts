import { createState, definePlugin } from '@directors/director-bridge';
import { present } from '@directors/director-bridge/present';
import type { UIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';

export function createQuests() {
  const state = createState({
    schema: z.object({ found: z.array(z.string()), tracked: z.nullable(z.string()) }),
    initial: { found: [], tracked: null },
  });
  const { getSnapshot, set } = state;
  return {
    ...state,
    find: (id: string) => set({ ...getSnapshot(), found: [...new Set([...getSnapshot().found, id])] }),
    track: (id: string) => set({ ...getSnapshot(), tracked: id }),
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
