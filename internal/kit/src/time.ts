import { directorError } from './errors';

/** Guards every `update`: a frame's time is finite and not negative. */
export function assertDeltaTime(dtSeconds: number): void {
  if (!Number.isFinite(dtSeconds) || dtSeconds < 0) {
    throw directorError('invalid-delta-time', `update() takes finite seconds, 0 or more. Got ${String(dtSeconds)}.`);
  }
}
