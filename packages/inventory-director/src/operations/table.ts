import type { Operations } from '../api/inventory';
import type { Outcome } from '../api/results';
import type { Ledger } from '../state/ledger';
import { createContainer, removeContainer, updateContainer } from './containers';
import { craft } from './craft';
import { equip, move, unequip } from './drop';
import { reclaim } from './reclaim';
import { sort } from './sort';
import { merge, setData, split, swap } from './stacks';
import { barter, buy, sell } from './trade';
import { add, remove, takeAll, transfer } from './units';

/** Does one step, or throws `Refused`. Whoever runs it undoes what it leaves half done. */
export type Operation<Request = never> = (ledger: Ledger, request: Request) => Outcome;

type Table = {
  readonly [Name in keyof Operations<unknown>]: Operation<NonNullable<Parameters<Operations<unknown>[Name]>[0]>>;
};

/** Every operation by its public name. The Director's methods and those of `tx` are both made from this. */
export const OPERATIONS: Table = {
  createContainer,
  updateContainer,
  removeContainer,
  add,
  remove,
  transfer,
  move,
  swap,
  split,
  merge,
  sort,
  takeAll,
  equip,
  unequip,
  setData,
  craft,
  buy,
  sell,
  barter,
  reclaim,
};
