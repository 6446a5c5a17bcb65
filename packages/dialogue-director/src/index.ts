export type {
  DirectorError,
  ErrorHandler,
  LoadRefusal,
  LoadResult,
  PreparedLoad,
  Refusal,
  Result,
  SaveData,
  Success,
  Unsubscribe,
} from '@directors/kit';
export type {
  ConversationInfo,
  DialogueDirector,
  DialogueOptions,
  DialogueSnapshot,
  ForPlayer,
  Reference,
  Saliency,
  StartRequest,
  StartResult,
  StepGuard,
  StepRefusal,
  StorySnapshot,
  StringTable,
} from './api';
export { createDialogueDirector } from './director';
export type { DialogueEvents, DialogueLoadReport, EndReason, FailureReason, SessionEvent } from './events';
export { LIMITS } from './limits';
export type {
  CheckPort,
  CommandHandler,
  DialogueCommand,
  DialogueContext,
  DialogueFunction,
  DialoguePorts,
  OnLoad,
} from './ports';
export type {
  Expression,
  Header,
  Instruction,
  NodeInfo,
  Operation,
  Program,
  ProgramNode,
  ProgramVariable,
  Value,
} from './program';
export type { Choice, ChoiceCheck, DialogueView, HistoryEntry, Line, MarkupSpan, UnavailableReason } from './view';
