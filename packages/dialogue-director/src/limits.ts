/** The bounds on scripts and on what they do. Past one comes a diagnostic, or a failed conversation that names it. */
export const LIMITS = {
  /** UTF-16 units in all the files of one compilation. */
  sourceLength: 50_000_000,
  /** UTF-16 units in one line of a script. */
  lineLength: 20_000,
  /** Blocks inside blocks, operations inside operations, and smart variables that read smart variables. */
  nesting: 200,
  /** Diagnostics from one compilation. */
  diagnostics: 1000,
  /** Detours that have not returned. */
  detourDepth: 1000,
  /** Steps of one conversation with no line, choices or `<<wait>>`. */
  stepsWithoutOutput: 1_000_000,
  /** UTF-16 units in a string that is stored or shown. */
  stringLength: 1_000_000,
} as const;
