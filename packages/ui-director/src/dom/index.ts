export type {
  LoadRefusal,
  LoadResult,
  PreparedLoad,
  SaveData,
} from '@directors/kit';
export { type BindingsMenuOptions, showBindingsMenu } from './bindings-menu';
export type { Action, ActionDefinition, ActionDefinitions } from './input/actions';
export {
  type BindingConflict,
  type Bindings,
  type BindingsEvents,
  type BindingsOptions,
  type BindingsReport,
  type BindingsSnapshot,
  type BindingsState,
  createBindings,
  type RebindResult,
} from './input/bindings';
export type { Controls, ControlsEvents, ControlsSnapshot } from './input/controls';
export type { Glyph, PadStyle } from './input/glyphs';
export type { DeviceKind, Input, InputFamily } from './input/inputs';
export type { Vector } from './input/pointer';
export type { Device } from './input/seats';
export { mount } from './mount';
export type { DisplaySettings, MountedUI, MountOptions } from './mount-options';
export type { RenderContext, Renderer, SurfaceState, SurfaceView } from './renderer';
export type { Translate } from './wording';
