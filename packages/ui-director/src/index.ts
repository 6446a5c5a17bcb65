export type {
  DirectorError,
  ErrorHandler,
  Json,
  JsonObject,
  LocalizedText,
  Observer,
  Point,
  Refusal,
  Success,
  Text,
  Unsubscribe,
  ViewProjection,
  Watchable,
} from '@directors/kit';
export type {
  AcceptedAction,
  ActionAttempt,
  ActionReason,
  ActionRequest,
  ActionResult,
  ActionValue,
  Command,
  Drag,
  DropTarget,
  EntryRect,
  EntryTarget,
  WorldTarget,
} from './api/action';
export { COMMANDS } from './api/action';
export type { PlayerOptions, UIDirector, UIDirectorOptions } from './api/director';
export type {
  PresentationChange,
  RemovalCause,
  ScreenEvents,
  ScreenSnapshot,
  UIEvents,
  UISnapshot,
} from './api/events';
export type { Camera, Gauge, GaugeUpdate, OcclusionPort, Placement, SafeZone } from './api/gauge';
export type { InputBaseline, InputCause, InputCauses, InputState } from './api/input';
export type {
  Anchor,
  ChangeResult,
  EntryRef,
  ModalPage,
  ModalResult,
  ModalSequence,
  Presentation,
  PresentationRequest,
  QueueRequest,
  QueueResult,
  ScreenPoint,
} from './api/presentation';
export type { FocusReason, Screen } from './api/screen';
export type {
  Cursor,
  InputMode,
  Layer,
  Layout,
  NavigationDefinition,
  PanelSlot,
  Surface,
  SurfaceDefinition,
  SurfaceDefinitions,
  WorldDefinition,
} from './api/surface';
export { LAYERS } from './api/surface';
export type {
  Entry,
  EntryInput,
  MenuItem,
  Metric,
  NumberInput,
  Prediction,
  RichText,
  Span,
  TextInput,
  ToggleInput,
  Tooltip,
  View,
} from './api/view';
export { createUIDirector } from './director';
export { LIMITS } from './limits';
export type {
  DialogueChoiceData,
  DialogueHistoryLine,
  DialogueSkinData,
  EntrySkinData,
  GridCellData,
  GridSkinData,
  PromptOptionData,
  RecipeData,
  RecipePart,
  RollSkinData,
  SkinFact,
  SkinImage,
  SkinMark,
  SkinName,
  SkinPlace,
  SkinTone,
  SurfaceSkinData,
} from './skin-data';
