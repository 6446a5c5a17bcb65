export type { Program } from '../program';
export type {
  CommandDeclaration,
  Compilation,
  CompileOptions,
  Diagnostic,
  FunctionDeclaration,
  StringEntry,
  YarnFile,
  YarnType,
} from './api';
export { compileYarn } from './compile';
