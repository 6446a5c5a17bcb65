import type { ContainerView, StackView } from '@directors/inventory-director';
import type { Text } from '@directors/kit';
import type { Entry, GridCellData } from '@directors/ui-director';
import { say } from './words';

/** All of a stack's entry that does not depend on where it lies. */
export type StackLook = Omit<Entry, 'id' | 'data'> & { readonly data: GridCellData };

const SLOT = 'slot:';
const EMPTY = say('empty');

/** A container with no slots of its own is drawn in rows of this many. */
const ROW = 5;

/** The slot that an entry stands for. A cell is named after its slot, so that focus stays put when items move. */
export function slotOf(entryId: string): number | undefined {
  return entryId.startsWith(SLOT) ? Number(entryId.slice(SLOT.length)) : undefined;
}

/**
 * An entry for each stack and each free slot, in the order of the slots. Nothing can be dropped on its own entry,
 * so the further cells of a `lifted` stack count as free, and it can be moved by less than its size.
 */
export function slotCells(
  container: ContainerView,
  lookOf: (stack: StackView) => StackLook,
  lifted: string | undefined,
): Entry[] {
  const { capacity, stacks } = container;
  if (capacity === undefined) return packedCells(stacks, lookOf);
  const holders = new Array<StackView | undefined>(capacity);
  for (const stack of stacks) for (const cell of stack.cells) holders[cell] = stack;
  const entries: Entry[] = [];
  for (let slot = 0; slot < capacity; slot++) {
    const stack = holders[slot];
    if (!stack || (stack.id === lifted && slot !== stack.cells[0])) {
      entries.push({ id: SLOT + slot, label: EMPTY, data: { empty: true, ...placeOf(container, slot) } });
    } else if (!stack.area) {
      // What takes two hands is shown in both.
      entries.push(cell(slot, lookOf(stack), placeOf(container, slot)));
    } else if (slot === stack.cells[0]) {
      const { x, y, width, height } = stack.area;
      entries.push(cell(slot, lookOf(stack), { x, y, width, height }));
    }
  }
  return entries;
}

/** An entry for each of some stacks, and at least one free cell to drop things on. */
export function packedCells(stacks: readonly StackView[], lookOf: (stack: StackView) => StackLook): Entry[] {
  const free = Array.from({ length: ROW - (stacks.length % ROW) }, (_, index) => ({
    id: `free:${index}`,
    label: EMPTY,
    data: { empty: true },
  }));
  return [...stacks.map((stack) => cell(stack.slot, lookOf(stack))), ...free];
}

function cell(slot: number, look: StackLook, place?: GridCellData): Entry {
  return { id: SLOT + slot, ...look, data: place ? { ...look.data, ...place } : look.data };
}

function placeOf({ grid, slots }: ContainerView, slot: number): GridCellData | undefined {
  if (grid) return { x: slot % grid.width, y: Math.floor(slot / grid.width) };
  const definition = typeof slots === 'object' ? slots[slot] : undefined;
  const slotLabel: Text | undefined = definition?.name ?? definition?.id;
  return slotLabel === undefined ? undefined : { slotLabel };
}
