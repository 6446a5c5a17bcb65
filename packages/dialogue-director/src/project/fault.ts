import { type DirectorError, directorError, isDirectorError } from '@directors/kit';
import type { Diagnostic } from '../yarn/api';
import { nameOf } from './search';

/** Where in a file something is. Both numbers count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** A file that cannot be read or written as it is. */
export interface FileFault extends DirectorError<'bad-file'> {
  readonly diagnostic: Diagnostic;
}

/** Makes a diagnostic. What has no line or column is put at the first. */
export function diagnose(
  severity: Diagnostic['severity'],
  code: Diagnostic['code'],
  { file, line = 1, column = 1 }: Place,
  message: string,
): Diagnostic {
  return { severity, code, message, file, line, column };
}

/** Whether a diagnostic is an error. */
export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

/** Makes the error for a file that is unfit to use. `place.file` is a full path. */
export function fileFault(code: Diagnostic['code'], place: Place, message: string): FileFault {
  const diagnostic = diagnose('error', code, place, message);
  return Object.assign(directorError('bad-file', `${place.file}:${diagnostic.line}: ${message}`), { diagnostic });
}

/** Whether a thrown value came from `fileFault`. */
export function isFileFault(error: unknown): error is FileFault {
  return isDirectorError(error) && error.code === 'bad-file';
}

/** A fault's diagnostic, with its file named from a folder. */
export function diagnosticOf({ diagnostic }: FileFault, folder: string): Diagnostic {
  return { ...diagnostic, file: nameOf(diagnostic.file, folder) };
}

/** Makes the error for a request that makes no sense, such as a path that is not there. */
export function misuse(message: string): DirectorError {
  return directorError('invalid-argument', message);
}
