import { deepFreeze } from '@directors/kit';
import type { Value } from '../program';
import { fill, NONE, print, readWord } from '../value';
import type { Line, MarkupSpan } from '../view';
import { type Marker, REPLACEMENTS, type Template } from './template';

/** The part of a line that depends on its language and values. */
export type Wording = Pick<Line, 'speaker' | 'text' | 'markup'>;

type Span = { -readonly [Key in keyof MarkupSpan]: MarkupSpan[Key] };

interface Draft {
  speaker: string | undefined;
  text: string;
  markup: Span[];
}

/** The length of a span that has not been closed yet. */
const OPEN = -1;

// Building a set of rules takes many times longer than a whole step.
const pluralRules = new Map<string, Intl.PluralRules>();

function pluralClass(locale: string, type: Intl.PluralRuleType, count: number): string {
  const rules = pluralRules.get(type + locale) ?? new Intl.PluralRules(locale, { type });
  pluralRules.set(type + locale, rules);
  return rules.select(count);
}

function readProperty(written: string, values: readonly Value[]): Value {
  return written.startsWith('"') ? print(fill(written.slice(1, -1), values)) : fill(readWord(written), values);
}

function replacement({ name, properties }: Marker, values: readonly Value[], locale: string): string {
  const value = readProperty(properties.get('value') ?? '', values);
  const key =
    name === 'select' ? `${value}` : pluralClass(locale, name === 'plural' ? 'cardinal' : 'ordinal', Number(value));
  const written = properties.get(key) ?? properties.get(print(value)) ?? properties.get('other') ?? '%';
  // `%` becomes one more placeholder, so that a `%` inside a value is left alone.
  const template = written.replace(/\\.|%/g, (found) => (found === '%' ? `{${values.length}}` : found));
  return print(readProperty(template, [...values, value]));
}

/** Takes the text so far as the speaker's name, and with it the spans that ended there. */
function cutSpeaker(draft: Draft, speaker: string): void {
  draft.speaker = speaker;
  draft.text = '';
  draft.markup = draft.markup.filter((span) => span.length === OPEN);
  for (const span of draft.markup) span.start = 0;
}

function close(draft: Draft, span: Span): void {
  span.length = draft.text.length - span.start;
  if (span.name === 'character' && span.start === 0) cutSpeaker(draft, print(span.properties.name ?? draft.text));
}

function closeAll(draft: Draft): void {
  for (const span of draft.markup) if (span.length === OPEN) close(draft, span);
}

function applyMarker(draft: Draft, marker: Marker, values: readonly Value[], locale: string): void {
  const { name } = marker;
  if (name === ':') {
    cutSpeaker(draft, draft.text.trim());
  } else if (name === '') {
    closeAll(draft);
  } else if (marker.closes) {
    const span = draft.markup.findLast((open) => open.name === name && open.length === OPEN);
    if (span) close(draft, span);
  } else if (REPLACEMENTS.includes(name)) {
    draft.text += replacement(marker, values, locale);
  } else {
    const properties = [...marker.properties].map(([key, written]) => [key, readProperty(written, values)]);
    const span = { name, start: draft.text.length, length: OPEN, properties: Object.fromEntries(properties) };
    draft.markup.push(span);
    if (marker.selfClosing) close(draft, span);
  }
}

/** Fills in a template. A marker that is never closed runs to the end of the line. */
export function render(template: Template, values: readonly Value[], locale: string): Wording {
  const draft: Draft = { speaker: undefined, text: '', markup: [] };
  for (const part of template) {
    if (typeof part === 'object') applyMarker(draft, part, values, locale);
    else draft.text += typeof part === 'string' ? part : print(values[part] ?? '');
  }
  closeAll(draft);
  return { speaker: draft.speaker, text: draft.text, markup: draft.markup.length ? deepFreeze(draft.markup) : NONE };
}
