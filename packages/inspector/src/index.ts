export type { DirectorError, ErrorHandler, Json, JsonObject, Unsubscribe } from '@directors/kit';
export type { Attempt } from './attempts';
export { createInspector, type Inspector, type InspectorOptions, type InspectorSnapshot } from './inspector';
export type { SourceKind } from './kinds';
export { LIMITS } from './limits';
export type { Inspectable, Inspected, SourceInfo } from './sources';
export type { TimelineEvent, TimelineGroup } from './timeline';
