import type { RefusalReason } from '@directors/inventory-director';
import type { LocalizedText } from '@directors/kit';

const WORDS = {
  bag: 'Bag',
  equipment: 'Equipment',
  chest: 'Chest',
  vendor: 'Shop',
  crafting: 'Crafting',
  overflow: 'Waiting for room',
  empty: 'Empty',
  'no-recipes': 'Nothing can be made here.',
  weight: 'Weight',
  price: 'Price each',
  total: 'Total',
  amount: 'Amount',
  received: 'Received',
  move: 'Move',
  take: 'Take',
  'take-some': 'Take some…',
  'take-all': 'Take all',
  store: 'Store',
  'store-some': 'Store some…',
  buy: 'Buy',
  'buy-some': 'Buy several…',
  sell: 'Sell',
  'sell-some': 'Sell several…',
  split: 'Split',
  'split-some': 'Split…',
  equip: 'Equip',
  unequip: 'Take off',
  rotate: 'Rotate',
  open: 'Open',
  drop: 'Drop',
  sort: 'Sort',
  'craft-all': 'Craft all',
  cancel: 'Cancel',
  close: 'Close',
} as const;

const REFUSALS: ReadonlyMap<string, string> = new Map<RefusalReason, string>([
  ['no-space', 'There is no room for that.'],
  ['too-heavy', 'That is too heavy.'],
  ['not-accepted', 'That does not go there.'],
  ['occupied', 'Something is in the way.'],
  ['inside-itself', 'That cannot go inside itself.'],
  ['not-empty', 'Empty it first.'],
  ['not-enough', 'There are not enough of those.'],
  ['missing-input', 'An ingredient is missing.'],
  ['missing-tool', 'A tool is missing.'],
  ['not-traded', 'That is not traded here.'],
  ['cannot-afford', 'There is not enough money.'],
]);

/** One of the adapter's own words. */
export type Word = keyof typeof WORDS;

/** Made once, because each stack of a bag has several, and the screen compares them on every move. */
const TEXTS = /* @__PURE__ */ new Map(
  Object.entries(WORDS).map(([word, fallback]) => [word, Object.freeze({ key: `inventory.${word}`, fallback })]),
);

/** A word under its key, `inventory.<word>`. */
export function say(word: Word): LocalizedText {
  return TEXTS.get(word) as LocalizedText;
}

/** Tells a player why something was refused. A refusal's own message is for developers, and names containers. */
export function explain({ reason, rule }: { readonly reason: string; readonly rule?: string }): LocalizedText {
  return { key: `inventory.refused.${rule ?? reason}`, fallback: REFUSALS.get(reason) ?? 'That cannot be done.' };
}
