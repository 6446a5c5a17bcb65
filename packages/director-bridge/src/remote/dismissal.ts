import type { Surface } from '@directors/ui-director';

/** The owner under which a screen plays its modal sequences. */
export const SEQUENCE_OWNER = 'directors:modal';

/** Says whether a client may close this without asking its owner: a rival panel or a click outside would. */
export function isDismissible({ layer, slot, popup }: Surface): boolean {
  return layer === 'panel' || slot !== undefined || popup === true;
}
