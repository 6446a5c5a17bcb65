import type { JsonObject, SaveFormat } from '@directors/kit';
import * as z from 'zod/mini';
import type { Rotation, SlotRef } from '../api/requests';
import { type ContainerSettings, SETTING_NAMES, settingsSchema } from '../definitions/container';
import { dataSchema, idSchema, quantitySchema } from '../definitions/fields';
import type { Setting } from '../state/container';

/** A stack as it is saved. One that was kept aside may have lost its id and its slot. */
export interface SavedStack {
  readonly id?: string;
  readonly item: string;
  readonly quantity: number;
  readonly slot?: SlotRef;
  readonly rotation?: Rotation;
  readonly data?: JsonObject;
  readonly contents?: readonly SavedStack[];
}

/** A container that is in no other, as it is saved. */
export interface SavedContainer {
  readonly id: string;
  readonly settings: ContainerSettings;
  readonly updated?: readonly Setting[];
  readonly original?: true;
  readonly stacks: readonly SavedStack[];
}

/** The state in a save. Weights and the cells that a stack covers follow from definitions, and are left out. */
export interface SavedInventory {
  readonly nextStack: number;
  readonly pristine: boolean;
  readonly containers: readonly SavedContainer[];
  readonly removed: readonly string[];
  readonly keptAside: readonly { readonly container: string; readonly stack: SavedStack }[];
}

const index = z.int().check(z.minimum(0));

const stackSchema: z.ZodMiniType<SavedStack> = z.object({
  id: z.optional(z.string().check(z.regex(/^#[1-9]\d*$/, 'expected an id such as "#12"'))),
  item: idSchema,
  quantity: quantitySchema,
  slot: z.optional(z.union([index, idSchema, z.object({ x: index, y: index })])),
  rotation: z.optional(z.literal([0, 90, 180, 270])),
  data: z.optional(dataSchema),
  contents: z.optional(z.array(z.lazy(() => stackSchema))),
});

const containerSchema: z.ZodMiniType<SavedContainer> = z.object({
  id: idSchema,
  settings: settingsSchema,
  updated: z.optional(z.array(z.literal(SETTING_NAMES))),
  original: z.optional(z.literal(true)),
  stacks: z.array(stackSchema),
});

/** The inventory's save format. */
export const SAVE_FORMAT: SaveFormat<SavedInventory> = {
  format: 'directors/inventory',
  schema: z.object({
    // Far enough below the end of exact integers that no game can count its way there.
    nextStack: quantitySchema.check(z.maximum(2 ** 52)),
    pristine: z.boolean(),
    containers: z.array(containerSchema),
    removed: z.array(idSchema),
    keptAside: z.array(z.object({ container: idSchema, stack: stackSchema })),
  }),
};

/** Says how a save contradicts itself, if it does. */
export function contradictionIn({ nextStack, containers, keptAside }: SavedInventory): string | undefined {
  const containerIds = new Set<string>();
  for (const { id } of containers) {
    if (containerIds.has(id)) return `The container "${id}" is saved twice.`;
    containerIds.add(id);
  }
  const stackIds = new Set<string>();
  const stacks = [...containers.flatMap((container) => container.stacks), ...keptAside.map(({ stack }) => stack)];
  // The loop reaches what it appends.
  for (const { id, contents = [] } of stacks) {
    for (const content of contents) stacks.push(content);
    if (id === undefined) continue;
    if (stackIds.has(id)) return `The stack "${id}" is saved twice.`;
    if (Number(id.slice(1)) >= nextStack) return `The stack "${id}" is not below nextStack.`;
    stackIds.add(id);
  }
  return undefined;
}
