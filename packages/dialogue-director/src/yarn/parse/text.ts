import { NONE } from '../../value';
import type { Expr, Guard, Name, Text } from '../syntax';
import { closeCommand } from './command';
import type { Cursor } from './cursor';
import { parseBraced, parseGuard } from './expression';

const SPECIAL = /[\\{#]|<<|\/\//g;
const CONDITION = /(?:if|once)\b/y;
// `//` ends a tag, unless it is part of an address.
const TAG = /(?::\/\/|(?!\/\/|<<)[^\s#])+/y;

/** Escapes that only the script needs, and those that markup needs too and which therefore stay in the template. */
const SCRIPT_ESCAPES = '<>#/';
const TEMPLATE_ESCAPES = '\\[]{}:"%';

const TEXT_AFTER_TAG = 'Text cannot follow a tag or a condition. Write "\\#" for a "#" in text.';

function readEscape(cursor: Cursor): string {
  const next = cursor.text[cursor.index];
  if (next === undefined || !(SCRIPT_ESCAPES + TEMPLATE_ESCAPES).includes(next)) {
    const message = 'This backslash escapes nothing, so it is shown. Write "\\\\" if that is meant.';
    cursor.report.warn(cursor.at(cursor.index - 1), 'reference/unknown-escape', message);
    return '\\\\';
  }
  cursor.index++;
  return SCRIPT_ESCAPES.includes(next) ? next : `\\${next}`;
}

/** Reads up to the first condition, tag or comment. */
function readTemplate(cursor: Cursor, args: Expr[]): string {
  const { text } = cursor;
  let template = '';
  for (;;) {
    SPECIAL.lastIndex = cursor.index;
    const end = SPECIAL.exec(text)?.index ?? text.length;
    template += text.slice(cursor.index, end);
    const special = text[end];
    if (special !== '\\' && special !== '{') {
      cursor.index = end;
      return template.trimEnd();
    }
    cursor.index = end + 1;
    template += special === '{' ? `{${args.push(parseBraced(cursor)) - 1}}` : readEscape(cursor);
  }
}

function readCondition(cursor: Cursor, earlier: Guard | undefined): Guard {
  const at = cursor.at(cursor.index - 2);
  const keyword = cursor.read(CONDITION);
  if (!keyword) {
    const message =
      'Only <<if>> and <<once>> may follow text. Give a command its own line, or write "\\<\\<" for text.';
    cursor.fail('syntax/command-in-line', message, at);
  }
  if (earlier) cursor.fail('syntax/second-condition', 'A line takes one condition. Use "and", or <<once if …>>.', at);
  const guard = parseGuard(cursor, keyword === 'once');
  closeCommand(cursor);
  return guard;
}

/** Reads a hashtag, if one comes next. */
export function readTag(cursor: Cursor): Name | undefined {
  if (!cursor.take('#')) return undefined;
  const at = cursor.at(cursor.index - 1);
  return {
    at,
    name: cursor.read(TAG) ?? cursor.fail('syntax/empty-tag', '"#" starts a tag. Write "\\#" for text.', at),
  };
}

/** Most lines have no expressions and no tags. Sharing the empty list keeps the tree of a large story small. */
function compact<T>(list: T[]): readonly T[] {
  return list.length > 0 ? list : NONE;
}

/** Reads a line of dialogue, or what follows `->` or `=>`. */
export function parseText(cursor: Cursor): Text {
  cursor.skipSpace();
  const start = cursor.index;
  const at = cursor.at();
  const args: Expr[] = [];
  const template = readTemplate(cursor, args);
  if (!template) cursor.fail('syntax/missing-text', 'Expected text here. To start it with "#", write "\\#".', at);
  const written = cursor.text.slice(start, cursor.index).trimEnd();
  const tags: Name[] = [];
  let guard: Guard | undefined;
  let end = start + written.length;
  while (!cursor.done()) {
    if (cursor.take('<<')) guard = readCondition(cursor, guard);
    else tags.push(readTag(cursor) ?? cursor.fail('syntax/text-after-tag', TEXT_AFTER_TAG));
    end = cursor.index;
  }
  return { at, written, template, args: compact(args), guard, tags: compact(tags), tagOffset: cursor.offset + end };
}
