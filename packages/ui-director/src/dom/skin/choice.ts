import type { Presentation } from '../../api/presentation';
import type { Layer, Surface } from '../../api/surface';
import type { SkinName, SkinPlace } from '../../skin-data';
import { PLACES, SKINS, skinData } from './data';

const SKIN_OF_LAYER: Readonly<Record<Layer, SkinName>> = {
  world: 'label',
  hud: 'meter',
  panel: 'panel',
  overlay: 'panel',
  modal: 'modal',
  system: 'modal',
  notification: 'toast',
};

const PLACE_OF_SKIN: Readonly<Partial<Record<SkinName, SkinPlace>>> = {
  prompt: 'bottom',
  dialogue: 'bottom',
  toast: 'top-end',
  banner: 'top',
  meter: 'top-start',
  label: 'top',
  roll: 'top',
};

/** The skin that draws a presentation. */
export function skinOf({ type, view }: Presentation, { skin, navigation, layer, popup }: Surface): SkinName {
  const named = skinData(view).skin ?? SKINS.find((name) => name === skin) ?? SKINS.find((name) => name === type);
  if (named) return named;
  if (navigation.layout === 'radial' || navigation.layout === 'grid') return navigation.layout;
  if (popup) return 'context-menu';
  return layer === 'world' && view.entries?.length ? 'prompt' : SKIN_OF_LAYER[layer];
}

/** Where a presentation with no anchor stands. */
export function placeOf(presentation: Presentation, surface: Surface): string {
  if (surface.slot) return 'slots';
  const named = skinData(presentation.view).place ?? PLACES.find((name) => name === surface.placement);
  return named ?? PLACE_OF_SKIN[skinOf(presentation, surface)] ?? 'center';
}
