import { directorError, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import { callable } from '../../adapter-options';
import { blankPose, copyPose } from '../pose';
import type { HostSettings } from './contract';

const port = z.optional(callable());

const settingsSchema = z.object({
  poseOf: port,
  maxSpeed: z.optional(z.number().check(z.nonnegative())),
  graceSeconds: z.optional(z.number().check(z.nonnegative())),
  maxPlayers: z.optional(z.int().check(z.positive())),
  sees: port,
  onError: port,
});

/** Throws for settings under which no game could be hosted safely. */
export function assertHostSettings<Game>(settings: HostSettings<Game>): void {
  const { poseOf, maxSpeed } = parseOrThrow(settingsSchema, settings, 'options', 'invalid-argument');
  if ((poseOf === undefined) === (maxSpeed === undefined)) {
    throw directorError(
      'missing-pose-authority',
      'Give the host either poseOf or maxSpeed, and not both. Without one, a client could claim to stand anywhere.',
    );
  }
  if (typeof settings.spawn === 'object') copyPose(blankPose(), settings.spawn);
}
