import { type DirectorError, directorError } from '@directors/kit';
import type { FailureReason } from './events';

/** An error that the script ran into. `failure` tells it from a coded error that a port let through. */
export interface Fault extends DirectorError {
  readonly failure: FailureReason;
}

/** Stops the script, and so fails its conversation. */
export function fault(failure: FailureReason, message: string): never {
  throw Object.assign(directorError(failure, message), { failure });
}
