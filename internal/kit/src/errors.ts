/** Bad content or misuse. Each package has its own copy of this type, so tell errors apart by `code`. */
export interface DirectorError<Code extends string = string> extends Error {
  /** A stable kebab-case name for the fault. */
  readonly code: Code;
}

/** Receives what a listener or a port threw. The call that ran it goes on. */
export type ErrorHandler = (error: unknown) => void;

/** Makes a coded error. The message says where the fault is and how to mend it. */
export function directorError<const Code extends string>(
  code: Code,
  message: string,
  options?: ErrorOptions,
): DirectorError<Code> {
  return Object.assign(new Error(message, options), { name: 'DirectorError', code });
}

/** Says whether a thrown value is a coded error of any package. */
export function isDirectorError(error: unknown): error is DirectorError {
  return error instanceof Error && error.name === 'DirectorError';
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  try {
    return error instanceof Error ? error.message : String(error);
  } catch {
    return 'An object that cannot be printed was thrown.';
  }
}

/** The `onError` of a game that gives none. */
export function logError(error: unknown): void {
  console.error(error);
}
