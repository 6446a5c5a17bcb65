/** What a variable holds, a function returns and a command is given. */
export type Value = string | number | boolean;

/** A constant, or something that is worked out when the script runs. */
export type Expression = Value | Operation;

/** Reads a variable (`$gold`), or applies an operator (`+`) or a function (`has_item`) to `args`. */
export interface Operation {
  readonly name: string;
  readonly args?: readonly Expression[];
  /** Set for a function: the `typeof` that it must return, or `any`, or `unused` where the result is dropped. */
  readonly type?: string;
}

/** What an instruction can do. */
export const OPS = [
  'line',
  'choices',
  'option',
  'group',
  'if',
  'set',
  'call',
  'command',
  'jump',
  'detour',
  'member',
  'return',
  'stop',
] as const;

/**
 * One step of a node. Flow inside a node only goes forward.
 *
 * `choices` and `group` are followed by their items (`option` and `if`). Each item is followed by its body, and its
 * `to` is the next item. `member` hands a node group's turn to one of its nodes.
 */
export interface Instruction {
  readonly op: (typeof OPS)[number];
  /** The line in the source file, from 1. */
  readonly line: number;
  /** `line:…` from a tag, or else `auto:…` from the node's title and the text. */
  readonly id?: string;
  /**
   * A line's or command's text with `{0}` for each of `args`, the variable that is set, or a destination as written.
   */
  readonly text?: string;
  readonly args?: readonly Expression[];
  /** A command's name and arguments. A string may hold placeholders, and one that is only `{0}` keeps its type. */
  readonly words?: readonly Value[];
  readonly tags?: readonly string[];
  /** The condition of an `if` or `option`. */
  readonly when?: Expression;
  /** An option's condition as it was written. */
  readonly condition?: string;
  /**
   * Set on a step that can be taken once. The first is its flag, and all are the clues by which a save finds it in an
   * edited script, the surest first.
   */
  readonly once?: readonly string[];
  /** The complexity of a group item's conditions. */
  readonly score?: number;
  /** The index of the instruction after the part that this one governs. */
  readonly to?: number;
}

/** One `name: value` line above a node's `---`. */
export interface Header {
  readonly name: string;
  readonly value: string;
}

/** What a game can know of a node. */
export interface NodeInfo {
  /** The title. In a node group that names the group, and a member is `Title.subtitle`, or `Title.#1` and so on. */
  readonly name: string;
  readonly title: string;
  readonly file: string;
  readonly line: number;
  readonly headers: readonly Header[];
}

/** A compiled node. */
export interface ProgramNode extends NodeInfo {
  readonly code: readonly Instruction[];
}

/** A declared or inferred variable. */
export interface ProgramVariable {
  readonly name: string;
  /** The `typeof` of its values. It is absent where the script does not settle it. */
  readonly type?: string;
  /** The first value, or a smart variable's expression. */
  readonly value: Expression;
  readonly smart?: boolean;
  /** The values that a variable of an enum may take. */
  readonly cases?: readonly { readonly name: string; readonly value: Value }[];
  readonly file: string;
  readonly line: number;
}

/** A compiled story: immutable JSON that any number of directors share. */
export interface Program {
  readonly format: string;
  readonly version: number;
  readonly nodes: readonly ProgramNode[];
  readonly variables: readonly ProgramVariable[];
  /** The first compile error that makes the story unfit to run. A director refuses such a program. */
  readonly error?: string;
}

/** The `format` of every program. */
export const PROGRAM_FORMAT = 'directors/dialogue-program';

/** The `version` that this build writes and runs. */
export const PROGRAM_VERSION = 1;
