import type { Program } from '../program';

/** One script. `name` is what diagnostics call it, and has no part in any id. */
export interface YarnFile {
  readonly name: string;
  readonly source: string;
}

/** The type of a parameter or a result. */
export type YarnType = 'string' | 'number' | 'boolean' | 'any';

/** The parameters of one of the game's commands. */
export interface CommandDeclaration {
  readonly params?: readonly YarnType[];
  /** How many of the last `params` may be left out. */
  readonly optional?: number;
  /** The type of any number of further arguments. */
  readonly rest?: YarnType;
}

/** The signature of one of the game's functions. */
export interface FunctionDeclaration extends CommandDeclaration {
  readonly returns: YarnType;
}

/** What the game offers to scripts. */
export interface CompileOptions {
  /** A function that is left out takes its types from how the scripts use it. */
  readonly functions?: Readonly<Record<string, FunctionDeclaration>>;
  /** A command that is left out takes any arguments. */
  readonly commands?: Readonly<Record<string, CommandDeclaration>>;
}

/** A fault in a script. `line` and `column` count from 1, in UTF-16 units, after any byte-order mark. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly code: `${'syntax' | 'type' | 'reference'}/${string}`;
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** A near name that exists. The message offers it too. */
  readonly suggestion?: string;
}

/** A line or choice that can be translated. A shadow line has no entry. */
export interface StringEntry {
  readonly id: string;
  /** With the speaker and markup, and `{0}`, `{1}` for its expressions. */
  readonly text: string;
  readonly file: string;
  /** The title of its node. */
  readonly node: string;
  readonly line: number;
  /** The hashtags other than `#line:`. */
  readonly tags: readonly string[];
  /** Whether `id` comes from a `#line:` tag. */
  readonly tagged: boolean;
  /** The index in the file's `source` at which ` #line:…` can be inserted: before any comment or trailing space. */
  readonly tagOffset: number;
}

/** What `compileYarn` returns. */
export interface Compilation {
  /** A director refuses it after any error but a missing node or an unsettled type, which it checks as it runs. */
  readonly program: Program;
  /** In the order of the source. */
  readonly strings: readonly StringEntry[];
  /** In the order of the source. */
  readonly diagnostics: readonly Diagnostic[];
}
