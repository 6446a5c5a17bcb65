import { jsonSchema } from '@directors/kit';
import type { SurfaceDefinition, View } from '@directors/ui-director';
import * as z from 'zod/mini';
import { packedPoseSchema } from './pose';

const name = z.string();
const number = z.number();

/** Views and surfaces are checked by the screen that takes them. */
function checkedByScreen<Shape>(): z.ZodMiniType<Shape> {
  return z.custom<Shape>((value) => typeof value === 'object' && value !== null);
}

const presentationSchema = z.object({
  id: name,
  type: name,
  visible: z.boolean(),
  revision: number,
  view: checkedByScreen<View>(),
  owner: z.optional(name),
  anchor: z.optional(z.union([z.object({ presentationId: name, entryId: name }), z.object({ x: number, y: number })])),
  captures: z.optional(z.literal(true)),
  /** It has come to the top of its layer. */
  raised: z.optional(z.literal(true)),
});

const gaugeSchema = z.object({
  id: name,
  anchor: z.optional(z.object({ x: number, y: number, z: number })),
  progress: z.optional(number),
  distance: z.optional(number),
  values: z.array(z.tuple([name, number])),
});

const profileSchema = z.object({ player: name, name, data: jsonSchema(), connected: z.boolean() });
const cueSchema = z.object({ name, data: jsonSchema(), revision: number });

const refusalSchema = z.object({
  reason: name,
  message: z.optional(z.string()),
  presentationId: z.optional(name),
  revision: z.optional(number),
});

function list<Item extends z.ZodMiniType>(item: Item): z.ZodMiniOptional<z.ZodMiniArray<Item>> {
  return z.optional(z.array(item));
}

/** Opens an epoch. */
export const welcomeSchema = z.object({ nonce: number, player: name });

/** All that a host tells. A field that is left out has not changed. */
export const bulletinSchema = z.object({
  /** The player's latest revision. */
  revision: number,
  welcome: z.optional(welcomeSchema),
  /** This is a full snapshot, and what it leaves out is gone. */
  full: z.optional(z.literal(true)),
  surfaces: list(z.tuple([name, checkedByScreen<SurfaceDefinition>()])),
  removed: list(name),
  presentations: list(presentationSchema),
  gauges: list(gaugeSchema),
  focus: z.optional(z.nullable(name)),
  placed: z.optional(z.object({ pose: packedPoseSchema, placement: number })),
  departed: list(name),
  profiles: list(profileSchema),
  poses: list(z.tuple([name, packedPoseSchema])),
  shared: list(z.object({ key: name, value: z.optional(jsonSchema()) })),
  cues: list(cueSchema),
  refusals: list(refusalSchema),
});

/** A message from a host to one client. */
export type Bulletin = z.infer<typeof bulletinSchema>;

/** A presentation in the host's id and revision. */
export type SentPresentation = z.infer<typeof presentationSchema>;

/** The whole of one gauge. */
export type SentGauge = z.infer<typeof gaugeSchema>;

/** Why a message was turned down, and the presentation that it was about. */
export type SentRefusal = z.infer<typeof refusalSchema>;

/** Something for a client to do once, when its screen has reached `revision`. */
export type Cue = Readonly<z.infer<typeof cueSchema>>;

/** What every player may know of another. `connected` is false during the grace period. */
export type PlayerProfile = Readonly<z.infer<typeof profileSchema>>;

type Lists = { [Key in keyof Bulletin as NonNullable<Bulletin[Key]> extends unknown[] ? Key : never]-?: Bulletin[Key] };

/** Adds to one of a bulletin's lists, so that none is sent empty. */
export function append<Key extends keyof Lists>(bulletin: Bulletin, key: Key, item: NonNullable<Lists[Key]>[0]): void {
  bulletin[key] ??= [];
  (bulletin[key] as unknown[]).push(item);
}
