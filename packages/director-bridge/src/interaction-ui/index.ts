export { bindControls, type ControlledHand, type ControlsPort } from './controls';
export type { FocusStyle, InteractionUIOptions, MenuStyle } from './options';
export { type InteractionUIDirectors, interactionUI, openInteractionMenu } from './plugin';
