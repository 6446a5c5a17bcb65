import type { Compilation, CompileOptions, YarnFile } from './api';

/** Compiles the scripts of one story. A fault in a script is a diagnostic, and is never thrown. */
export declare function compileYarn(files: readonly YarnFile[], options?: CompileOptions): Compilation;
