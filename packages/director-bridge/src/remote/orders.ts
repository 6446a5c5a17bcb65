import { jsonSchema } from '@directors/kit';
import * as z from 'zod/mini';
import { packedPoseSchema } from './pose';

const slotSchema = z.enum(['primary', 'secondary', 'tertiary', 'quaternary']);

/** How a player picks a target. */
export const modeSchema = z.enum(['auto', 'view-center', 'mouse-cursor', 'proximity']);

const name = z.string();
const flatPoint = z.strictObject({ x: z.number(), y: z.number() });
/** A presentation as the player saw it, in the host's id and revision. */
const seen = { presentationId: name, revision: z.int() };

const stanceSchema = z.strictObject({
  type: z.literal('stance'),
  /** `placement` counts the times that the host has placed the player, so that an older claim cannot undo one. */
  claim: z.optional(z.strictObject({ pose: packedPoseSchema, placement: z.int() })),
  camera: z.optional(
    z.nullable(
      z.strictObject({
        viewProjection: z.array(z.number()).check(z.length(16)),
        aspect: z.optional(z.number().check(z.positive())),
      }),
    ),
  ),
  pointer: z.optional(z.nullable(flatPoint)),
  mode: z.optional(modeSchema),
  /** Whether one of the client's own menus suppresses gameplay. */
  suppressed: z.optional(z.boolean()),
});

/** All that a client may ask. None of it names a player. */
export const orderSchema = z.discriminatedUnion('type', [
  stanceSchema,
  z.strictObject({
    type: z.literal('action'),
    ...seen,
    entryId: name,
    actionId: name,
    value: z.optional(z.union([z.string(), z.number(), z.boolean()])),
    target: z.optional(
      z.union([z.strictObject({ world: z.literal(true) }), z.strictObject({ ...seen, entryId: name })]),
    ),
  }),
  z.strictObject({ type: z.enum(['cancel', 'dismiss', 'turn-page']), ...seen }),
  z.strictObject({ type: z.literal('press'), slot: slotSchema, targetId: z.optional(name) }),
  z.strictObject({ type: z.literal('release'), slot: slotSchema }),
  z.strictObject({
    type: z.literal('request'),
    targetId: z.optional(name),
    slot: z.optional(z.nullable(slotSchema)),
    interactionId: z.optional(name),
  }),
  z.strictObject({ type: z.literal('cycle'), direction: z.literal([1, -1]) }),
  z.strictObject({ type: z.literal('cancel-hold') }),
  z.strictObject({ type: z.literal('open-menu'), at: z.optional(flatPoint) }),
  z.strictObject({ type: z.literal('command'), name, data: z.optional(jsonSchema()) }),
  z.strictObject({ type: z.literal('reconcile') }),
]);

/** A message from a client to its host. */
export type Order = z.infer<typeof orderSchema>;

/** What a client tells of its body and its view. A field that is left out has not changed. */
export type StanceOrder = z.infer<typeof stanceSchema>;
