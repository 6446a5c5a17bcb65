import type { Line } from '@directors/dialogue-director';
import type { DialogueUIOptions } from './options';

const SECONDS_TO_NOTICE = 1.5;
const CHARACTERS_A_SECOND = 18;

const AUTO_TAG = /^auto(?::(\d*\.?\d+))?$/;

/** What a line's `#auto` or `#auto:2.5` tag asks for. */
export function taggedPace({ tags }: Line): number | true | undefined {
  for (const tag of tags) {
    const match = AUTO_TAG.exec(tag);
    if (match) return match[1] === undefined || Number(match[1]);
  }
  return undefined;
}

/** The seconds for which a line stays. That is for ever, unless its tag or the game says otherwise. */
export function secondsOnScreen(
  { line, pace }: { readonly line: Line; readonly pace: number | true | undefined },
  player: string,
  { autoAdvance }: DialogueUIOptions,
): number {
  const asked = pace ?? (typeof autoAdvance === 'function' ? autoAdvance(line, player) : autoAdvance);
  if (typeof asked === 'number') return asked;
  return asked ? SECONDS_TO_NOTICE + line.text.length / CHARACTERS_A_SECOND : Infinity;
}
