/** A marker such as `[wave size=2]`. Each property is as it was written, quotes and placeholders included. */
export interface Marker {
  /** Empty for `[/]`, and `:` for the end of the speaker's name. */
  readonly name: string;
  readonly closes: boolean;
  readonly selfClosing: boolean;
  readonly properties: ReadonlyMap<string, string>;
}

/** A line taken apart: literal text, the index of a value, or a marker. Values come later, and so stay text. */
export type Template = readonly (string | number | Marker)[];

/** The markers that stand for text. */
export const REPLACEMENTS: readonly string[] = ['select', 'plural', 'ordinal'];

// The bound on a marker's unquoted part keeps a line of unclosed brackets from being scanned once for each.
const TOKEN = /\\([\\[\]{}:"%])|\{(\d+)\}|\[((?:"(?:\\.|[^"\\])*"|[^[\]"\\]){0,1000})\]|:\s*/g;
const WORD_OR_PROPERTY = /([^\s="]+)(?:\s*=\s*("(?:\\.|[^"\\])*"|[^\s"]+))?/g;
const SPEAKER_END: Marker = { name: ':', closes: false, selfClosing: false, properties: new Map() };

/**
 * The first colon ends a name if a space and more text follow it, or if it joins two words at the start of the line.
 * So `10:30`, `https://` and `Choose one:` name nobody.
 */
function endsSpeaker(text: string, colon: number): boolean {
  const after = text.slice(colon + 1);
  if (colon === 0 || /\[character\b/.test(text)) return false;
  return /^\s+\S/.test(after) || (/^[\p{L}[."]/u.test(after) && /^\S*[\p{L}}]$/u.test(text.slice(0, colon)));
}

function readMarker(inside: string): Marker | undefined {
  const closes = inside.startsWith('/');
  const selfClosing = !closes && inside.endsWith('/');
  const body = inside.slice(closes ? 1 : 0, selfClosing ? -1 : undefined).trim();
  const name = /^[\p{L}_][\p{L}\p{M}\d_-]*/u.exec(body)?.[0] ?? '';
  const properties = new Map<string, string>();
  const rest = body.replace(WORD_OR_PROPERTY, (_, key, value) => {
    if (value === undefined) return key;
    properties.set(key, value);
    return '';
  });
  const wellFormed = name ? [name, ''].includes(rest.trim()) : closes && !body;
  return wellFormed ? { name, closes, selfClosing, properties } : undefined;
}

/** A self-closing marker between two spaces, or at the start, takes the space after it. */
function trimsSpace({ name, selfClosing, properties }: Marker, before = ' ', after = ''): boolean {
  const trims = selfClosing && !REPLACEMENTS.includes(name) && properties.get('trimwhitespace') !== 'false';
  return trims && /\s\s/.test(before + after);
}

/** Reads a line's text. Brackets that are no marker stay text, and `onStray` hears where. */
export function parseTemplate(text: string, onStray?: (index: number) => void): Template {
  const parts: (string | number | Marker)[] = [];
  let from = 0;
  let verbatim = false;
  let pastColon = false;

  const interpret = ({ 0: token, 1: escaped, 2: slot, 3: inside, index }: RegExpExecArray): Template[0] | undefined => {
    if (escaped ?? slot) return escaped ?? Number(slot);
    if (inside === undefined) {
      const first = !pastColon && !verbatim;
      pastColon = true;
      return first && endsSpeaker(text, index) ? SPEAKER_END : undefined;
    }
    const marker = readMarker(inside.trim());
    if (marker?.name === 'nomarkup') verbatim = !marker.closes && !marker.selfClosing;
    else if (verbatim) return undefined;
    if (!marker) onStray?.(index);
    else if (trimsSpace(marker, text[index - 1], text[index + token.length])) TOKEN.lastIndex++;
    return marker;
  };

  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const part = interpret(match);
    if (part === undefined) {
      TOKEN.lastIndex = match.index + 1;
    } else {
      if (match.index > from) parts.push(text.slice(from, match.index));
      parts.push(part);
      from = TOKEN.lastIndex;
    }
  }
  if (from < text.length) parts.push(text.slice(from));
  return parts;
}
