import type { Compilation, CompileOptions, YarnFile } from '../yarn/api';
import { compileYarn } from '../yarn/compile';
import { readDefinitions } from './definitions';
import { misuse } from './fault';
import { nameOf } from './search';
import type { Sources } from './sources';
import { readText } from './text-file';

/** A story that has been read from its files and compiled. */
export interface Story extends Compilation {
  readonly sources: Sources;
  /** The folder that the names of `files`, and so of the program and the diagnostics, start from. */
  readonly base: string;
  readonly files: readonly YarnFile[];
  readonly declarations: Required<CompileOptions>;
  readonly baseLanguage: string;
}

/** Reads and compiles a story. A file that cannot be read is thrown as a `FileFault`. */
export async function loadStory(sources: Sources, base: string, extra: CompileOptions = {}): Promise<Story> {
  if (!sources.scripts[0]) throw misuse(`There is no .yarn file in ${sources.folder}.`);
  const defined = await readDefinitions(sources.definitions);
  const declarations = {
    functions: { ...defined.functions, ...extra.functions },
    commands: { ...defined.commands, ...extra.commands },
  };
  const files = sources.scripts.map((file) => ({ name: nameOf(file, base), source: readText(file) }));
  const baseLanguage = sources.project?.baseLanguage ?? 'en';
  return { ...compileYarn(files, declarations), sources, base, files, declarations, baseLanguage };
}
