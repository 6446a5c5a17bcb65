import type { LocalizedText } from '@directors/kit';
import type { RichText, Span } from '../api/view';

/** Gives a key's text in the player's language, or nothing to use the fallback. `{name}` in it is filled from `args`. */
export type Translate = (key: string, args: LocalizedText['args'], fallback: string) => string | null | undefined;

/** Says whether rich text is a list of spans. */
export function isSpans(text: RichText | undefined): text is readonly Span[] {
  return Array.isArray(text);
}

/** Any text as a plain string. Placeholders are filled in one pass, so that nothing is read from a value. */
export function plainText(text: RichText | undefined, translate: Translate | undefined): string {
  if (text === undefined || typeof text === 'string') return text ?? '';
  if (isSpans(text)) return text.map((span) => plainText(span.text, translate)).join('');
  const { key, args = {}, fallback } = text;
  return (translate?.(key, text.args, fallback) ?? fallback).replace(/\{([^{}]+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(args, name) ? String(args[name]) : placeholder,
  );
}

const PHRASES = {
  close: 'Close',
  history: 'History',
  locked: 'Locked',
  hold: 'Hold',
  mash: 'Tap fast',
  equipped: 'Equipped',
  empty: 'Empty',
  drop: 'Drop',
  place: 'Place',
  success: 'Success',
  failure: 'Failure',
  criticalSuccess: 'Critical success',
  criticalFailure: 'Critical failure',
  versus: 'against {difficulty}',
  chance: '{percent}%',
  distance: '{distance} m',
  controls: 'Controls',
  pressInput: 'Press a key or button…',
  resetBindings: 'Restore defaults',
  swapped: 'Changed in exchange',
} as const;

/** One of the skin's own few words, under the key `ui.<name>`. */
export function phrase(name: keyof typeof PHRASES, args?: LocalizedText['args']): LocalizedText {
  return { key: `ui.${name}`, args, fallback: PHRASES[name] };
}

/** A chance from 0 to 1. Only what is certain reads as 0% or 100%. */
export function chancePhrase(chance: number): LocalizedText {
  const percent = Math.round(chance * 100);
  return phrase('chance', { percent: chance > 0 && chance < 1 ? Math.min(99, Math.max(1, percent)) : percent });
}
