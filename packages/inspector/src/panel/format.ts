import type { RichText } from '@directors/ui-director';

const PREVIEW_LENGTH = 140;

/** Text for players, in its fallback language and without its looks. */
export function plain(text: RichText | undefined): string {
  if (typeof text !== 'object') return text ?? '';
  return 'fallback' in text
    ? text.fallback.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(text.args?.[name] ?? placeholder))
    : text.map((span) => plain(span.text)).join('');
}

/** A number to two decimals at most. */
export function rounded(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** A number with its sign. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${rounded(Math.abs(value))}`;
}

/** A chance from 0 to 1. Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  return chance > 0.999 && chance < 1 - 1e-12 ? '>99.9%' : `${Number((chance * 100).toFixed(1))}%`;
}

/** A count with its digits grouped. */
export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** The local time of day, to the millisecond. */
export function clock(time: number): string {
  return `${new Date(time).toTimeString().slice(0, 8)}.${String(time % 1000).padStart(3, '0')}`;
}

/** The parts that are there, in one line. */
export function joined(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** The start of a JSON value, in one line. */
export function preview(value: unknown, room: number = PREVIEW_LENGTH): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? '';
  const isList = Array.isArray(value);
  let text = '';
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    if (part === undefined) continue;
    if (text) text += ', ';
    if (text.length >= room) {
      text += '…';
      break;
    }
    text += `${isList ? '' : `${key}: `}${preview(part, room - text.length)}`;
  }
  return isList ? `[${text}]` : `{${text}}`;
}
