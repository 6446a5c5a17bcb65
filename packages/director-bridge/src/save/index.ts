export type { ErrorHandler, LoadRefusal, Refusal, SaveData, Success } from '@directors/kit';
export type {
  GameLoadRefusal,
  GameLoadReport,
  GameLoadResult,
  GameSave,
  PreparedPart,
  ReadResult,
  SavePart,
  SaveResult,
  SaveStore,
  Saving,
  StoreFailure,
} from './contract';
export { createSaves, type SaveEvents, type Saves, type SavesOptions } from './saves';
export { createSaveStore, type Generation, type SaveMedium } from './store';
