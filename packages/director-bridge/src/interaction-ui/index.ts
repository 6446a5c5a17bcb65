export { bindControls, type ControlsPort } from './controls';
export type { FocusStyle, InteractionUIOptions, MenuStyle } from './options';
export { type InteractionUIDirectors, interactionUI, openInteractionMenu } from './plugin';
