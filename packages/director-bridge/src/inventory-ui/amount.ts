import type { StackView } from '@directors/inventory-director';
import type { View } from '@directors/ui-director';
import type { Desk } from './desk';
import { inHand, nameOf, StackLooks } from './stack-look';
import { say } from './words';

/** What can be done to part of a stack. */
export type CountedVerb = 'split' | 'take' | 'store' | 'buy' | 'sell';

/** The question of how many. */
export interface Question {
  readonly verb: CountedVerb;
  /** The stack as it was when the player asked. */
  readonly stack: StackView;
  readonly amount: number;
}

/** The question that a menu line asks, if it asks one. */
export function questionFor(actionId: string, stack: StackView): Question | undefined {
  if (!/^\w+-some$/.test(actionId)) return undefined;
  const verb = actionId.slice(0, -'-some'.length) as CountedVerb;
  return { verb, stack, amount: verb === 'buy' || verb === 'sell' ? 1 : Math.floor(stack.quantity / 2) };
}

/** Says whether the stack is still where and what it was, so that an answer cannot fall on something else. */
export function stillStands({ inventory }: Desk, { stack }: Question): boolean {
  const now = inventory.getStack(stack.id);
  return now?.container === stack.container && now.quantity === stack.quantity;
}

/** A number field, with the total if it is a trade. */
export function amountView(desk: Desk, { verb, stack, amount }: Question): View {
  const price = verb === 'split' ? undefined : new StackLooks(desk).priceOf(stack);
  const max = verb === 'split' ? stack.quantity - 1 : stack.quantity;
  return {
    title: nameOf(inHand(desk, stack).item, stack.data),
    entries: [
      {
        id: 'amount',
        label: say('amount'),
        actionId: 'set',
        input: { type: 'number', value: amount, min: 1, max, step: 1 },
      },
      { id: 'confirm', label: say(verb), actionId: 'confirm', predict: 'close-view' },
      { id: 'cancel', label: say('cancel'), actionId: 'cancel', predict: 'close-view' },
    ],
    data: { facts: price === undefined ? [] : [{ label: say('total'), value: price * amount }] },
  };
}
