import type { Focus, InteractionRequest, ResolvedOption, Slot } from '@directors/interaction-director';
import type { Entry, PromptOptionData, View } from '@directors/ui-director';
import { wordingOf } from './wording';

/** The four slots, in the order in which they are filled. */
export const SLOTS: readonly Slot[] = ['primary', 'secondary', 'tertiary', 'quaternary'];

function entryOf({ interactionId, label, icon, slot, activation, enabled, reason, message }: ResolvedOption): Entry {
  const data: PromptOptionData = {
    slot: slot ?? undefined,
    gesture: activation === 'hold' || activation === 'mash' ? activation : undefined,
    reason: message ?? (reason && wordingOf(reason)),
  };
  return { id: interactionId, label, icon, actionId: 'interact', enabled, data };
}

/** Every option of a focus. The target's id is in it, so that a click meant for its twin is stale. */
export function menuView({ targetId, label, options }: Focus): View {
  return { title: label, entries: options.map(entryOf), data: { targetId } };
}

/** The slot that opens the menu: the first free one, where some options have none. */
export function menuSlot({ options }: Focus): Slot | undefined {
  if (options.every(({ slot }) => slot)) return undefined;
  return SLOTS.find((free) => options.every(({ slot }) => slot !== free));
}

/** The options that have a button, and an entry that leads to the rest. */
export function promptView(focus: Focus): View {
  const options = focus.options.filter(({ slot }) => slot);
  const view = menuView({ ...focus, options });
  if (options.length === focus.options.length) return view;
  let id = 'more';
  while (focus.options.some(({ interactionId }) => interactionId === id)) id += '+';
  const more: Entry = { id, label: wordingOf('more'), actionId: 'open-menu', data: { slot: menuSlot(focus) } };
  return { ...view, entries: [...(view.entries ?? []), more] };
}

/** The request for an entry as the player saw it, wherever the focus is now. */
export function requestOf({ data, entries = [] }: View, entryId: string): InteractionRequest {
  const option = entries.find(({ id }) => id === entryId)?.data as { slot?: Slot } | undefined;
  return { targetId: (data as { targetId: string }).targetId, slot: option?.slot, interactionId: entryId };
}
