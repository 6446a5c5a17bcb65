export type { DirectorError, LoadRefusal, LoadResult, PreparedLoad, SaveData, Unsubscribe } from '@directors/kit';
export { createSignalBus } from './bus';
export type {
  Publisher,
  PublishResult,
  RestrictedPublisher,
  Signal,
  SignalBus,
  SignalBusOptions,
  SignalBusSnapshot,
  SignalEvents,
  SignalState,
} from './contract';
export type { Payload, PayloadSchema, SignalDefinition, SignalDefinitions, SignalName } from './definitions';
export type { Pattern } from './patterns';
export type { SignalLoadReport } from './save';
