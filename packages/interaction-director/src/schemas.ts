import { directorError, jsonSchema, type Point, parseOrThrow, type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import {
  type Condition,
  type OptionDefinition,
  type PlayerSettings,
  type Shape,
  SLOTS,
  type TargetDefinition,
} from './api/definitions';
import type { InteractionDirectorOptions, LineOfSight } from './api/director';
import type { InteractionRequest } from './api/requests';
import { LIMITS } from './limits';

function callback<Call>(): z.ZodMiniOptional<z.ZodMiniType<Call>> {
  return z.optional(z.custom<Call>((value) => typeof value === 'function', 'expected a function'));
}

function pointOf(coordinate: z.ZodMiniType<number>): z.ZodMiniType<Point> {
  return z.object({ x: coordinate, y: coordinate, z: z.optional(coordinate) });
}

/** Any text that is not empty. */
export const idSchema: z.ZodMiniType<string> = z.string().check(z.minLength(1));
const labelSchema = textSchema();
/** The reason that a condition may give. */
export const reasonSchema: z.ZodMiniType<Text | undefined> = z.optional(labelSchema);

const extent = z.number().check(z.gte(0), z.lte(LIMITS.extent));
const seconds = z.number().check(z.gte(0));
const positive = z.number().check(z.gt(0));
const presses = z.int().check(z.gte(1));
const degrees = z.number().check(z.gt(0), z.lte(180));
const flag = z.optional(z.boolean());
const point = pointOf(z.number());
const shapeFields = { radius: z.optional(extent), size: z.optional(pointOf(extent)) };

const option = z.strictObject({
  interactionId: idSchema,
  slot: z.optional(z.enum(SLOTS)),
  label: z.optional(labelSchema),
  icon: z.optional(z.string()),
  hold: z.optional(seconds),
  mash: z.optional(
    z.union(
      [presses, z.strictObject({ presses, timeout: z.optional(positive) })],
      'expected a whole number from 1, or { presses, timeout? }',
    ),
  ),
  automatic: flag,
  cooldown: z.optional(seconds),
  uses: z.optional(z.int().check(z.gte(0))),
  perPlayer: z.optional(z.literal([true, false, 'uses', 'cooldown'])),
  consumesTarget: flag,
  condition: callback<Condition>(),
  data: z.optional(jsonSchema()),
});

const settable = {
  range: extent,
  priority: z.number(),
  label: labelSchema,
  enabled: z.boolean(),
  consumed: z.boolean(),
  options: z.array(option).check(z.maxLength(LIMITS.optionsPerTarget)),
};

const target = z.strictObject({
  ...shapeFields,
  id: idSchema,
  position: point,
  range: z.optional(extent),
  priority: z.optional(z.number()),
  label: z.optional(labelSchema),
  anchorOffset: z.optional(point),
  enabled: flag,
  requiresLineOfSight: flag,
  options: z.optional(settable.options),
  onPresence: callback<(present: boolean) => void>(),
  data: z.optional(jsonSchema()),
});
const shape = z.strictObject(shapeFields);

const settings = z.strictObject({
  mode: z.optional(z.enum(['auto', 'view-center', 'mouse-cursor', 'proximity'])),
  pointerRadius: z.optional(z.number().check(z.gte(0), z.lte(1))),
  viewRadius: z.optional(z.number().check(z.gte(0), z.lte(1))),
  aimAngle: z.optional(degrees),
  facingAngle: z.optional(degrees),
  stickiness: z.optional(z.number().check(z.gte(0))),
});

const request = z.object({
  targetId: z.optional(z.string()),
  slot: z.nullish(z.enum(SLOTS)),
  interactionId: z.optional(z.string()),
});

const directorOptions = z.strictObject({
  lineOfSight: callback<LineOfSight>(),
  defaultRange: z.optional(extent),
  onError: callback<(error: unknown) => void>(),
});

/** A checked copy of a target's definition. */
export function parseTarget(definition: TargetDefinition): TargetDefinition {
  return parseOrThrow(target, definition, `target "${String(definition?.id)}"`, 'invalid-definition');
}

/** A checked copy of what one of a target's setters was given. */
export function parseField<Name extends keyof typeof settable>(
  targetId: string,
  name: Name,
  value: unknown,
): z.output<(typeof settable)[Name]> {
  const parsed = parseOrThrow<unknown>(settable[name], value, `target "${targetId}".${name}`, 'invalid-definition');
  return parsed as z.output<(typeof settable)[Name]>;
}

/** A checked copy of a shape. */
export function parseShape(targetId: string, value: Shape): Shape {
  return parseOrThrow(shape, value, `target "${targetId}"`, 'invalid-definition');
}

/** Throws for options that are each well formed, and contradict themselves or one another. */
export function assertCoherent(targetId: string, options: readonly OptionDefinition[]): void {
  options.forEach(({ interactionId, slot, hold, mash, automatic }, index) => {
    const fault = (code: string, mend: string): Error =>
      directorError(code, `target "${targetId}".options.${index}: ${mend}`);
    const earlier = options.slice(0, index);
    if ([hold, mash, automatic].filter(Boolean).length > 1) {
      throw fault('invalid-definition', 'keep only one of hold, mash and automatic.');
    }
    if (earlier.some((other) => other.interactionId === interactionId)) {
      throw fault('duplicate-option', `"${interactionId}" is listed twice. Give each option its own id.`);
    }
    if (slot && earlier.some((other) => other.slot === slot)) {
      throw fault('duplicate-slot', `the ${slot} slot is taken. Choose another, or none for a menu option.`);
    }
  });
}

/** A checked copy of a player's settings, without the fields that are `undefined`. */
export function parseSettings(player: string, value: PlayerSettings): PlayerSettings {
  const parsed = parseOrThrow(settings, value, `player "${player}"`, 'invalid-settings');
  return Object.fromEntries(Object.entries(parsed).filter(([, setting]) => setting !== undefined));
}

/** Checks the id of a player or of an owner. */
export function parseId(id: string, path: string): string {
  return parseOrThrow(idSchema, id, path, 'invalid-id');
}

/** A checked copy of a request. */
export function parseRequest(value: InteractionRequest): InteractionRequest {
  return parseOrThrow(request, value, 'request', 'invalid-request');
}

/** A checked copy of the factory's options. */
export function parseDirectorOptions(value: InteractionDirectorOptions): InteractionDirectorOptions {
  return parseOrThrow(directorOptions, value, 'options', 'invalid-options');
}
