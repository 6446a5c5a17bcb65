import type { JsonObject } from '@directors/kit';
import { dataKey } from './data-key';
import type { Stack } from './stack';

/**
 * A container's stacks of one item, so that no call has to search its slots.
 * Its lists are in slot order: what a call does must follow from the state, and not from how that came about.
 */
export class Holding {
  count = 0;
  readonly stacks: Stack[] = [];
  /** Those that have room, by their `data`. */
  private readonly open = new Map<string, Stack[]>();

  /** The first stack that has room for units with this `data`. */
  withRoomFor(data: JsonObject | undefined): Stack | undefined {
    return this.open.get(dataKey(data))?.[0];
  }

  add(stack: Stack): void {
    this.count += stack.quantity;
    insert(this.stacks, stack);
    if (stack.room > 0) this.markOpen(stack);
  }

  delete(stack: Stack): void {
    this.count -= stack.quantity;
    remove(this.stacks, stack);
    if (stack.room > 0) this.markClosed(stack);
  }

  /** Changes the quantity of one of its stacks. */
  adjust(stack: Stack, by: number): void {
    if (stack.room === 0) this.markOpen(stack);
    stack.quantity += by;
    this.count += by;
    if (stack.room === 0) this.markClosed(stack);
  }

  private markOpen(stack: Stack): void {
    const key = dataKey(stack.data);
    const equals = this.open.get(key);
    if (equals) insert(equals, stack);
    else this.open.set(key, [stack]);
  }

  private markClosed(stack: Stack): void {
    const key = dataKey(stack.data);
    const equals = this.open.get(key) as Stack[];
    if (equals.length > 1) remove(equals, stack);
    else this.open.delete(key);
  }
}

function insert(stacks: Stack[], stack: Stack): void {
  stacks.splice(position(stacks, stack), 0, stack);
}

function remove(stacks: Stack[], stack: Stack): void {
  stacks.splice(position(stacks, stack), 1);
}

function position(stacks: readonly Stack[], { spot }: Stack): number {
  let low = 0;
  let high = stacks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stacks[middle] as Stack).spot.cells[0] < spot.cells[0]) low = middle + 1;
    else high = middle;
  }
  return low;
}
