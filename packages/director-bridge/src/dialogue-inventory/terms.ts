import type { Value } from '@directors/dialogue-director';
import { directorError } from '@directors/kit';

/** Some units of an item, as a script names them. */
export interface Lot {
  readonly item: string;
  readonly quantity: number;
}

/** What a player hands over, and what they get for it. */
export interface Terms {
  readonly pays: readonly Lot[];
  readonly gets: readonly Lot[];
}

const FOR = 'for';

/** Reads `coin 5 sword 1`, or `coin 5 pearl for sword shield 2` where a side has several items. */
export function readTerms(words: readonly Value[]): Terms {
  const divide = words.indexOf(FOR);
  const lots = readLots(divide < 0 ? words : words.slice(0, divide));
  const gets = divide < 0 ? lots.splice(1) : readLots(words.slice(divide + 1));
  if (lots.length === 0 || gets.length === 0 || (divide < 0 && gets.length > 1)) {
    throw directorError('invalid-argument', `Cannot read the trade "${words.join(' ')}". Write: coin 5 for sword 1.`);
  }
  return { pays: lots, gets };
}

/** The words of a trade that are sure to be items. */
export function itemsInTerms(words: readonly (Value | null)[]): string[] {
  return words.filter((word): word is string => typeof word === 'string' && word !== FOR);
}

function readLots(words: readonly Value[]): Lot[] {
  const lots: Lot[] = [];
  for (let index = 0; index < words.length; index++) {
    const item = String(words[index]);
    lots.push({ item, quantity: typeof words[index + 1] === 'number' ? (words[++index] as number) : 1 });
  }
  return lots;
}
