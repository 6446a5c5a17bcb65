import type { At, Command, Expr, Guard, Token, Word } from '../syntax';
import { attempt, type Cursor, IDENTIFIER, NAME, sticky, VARIABLE } from './cursor';
import { apply, expectedAfterValue, parseBraced, parseExpression, parseGuard } from './expression';

// A keyword counts only as a whole word: `<<iffy>>`, `<<set-flag>>` and `<<stop music>>` are the game's commands.
const KEYWORD =
  /(?:if|elseif)(?=[\s($!">]|$)|(?:else|endif|once|endonce|enum|case|endenum|set|declare|call|jump|detour|return)(?=[\s${>]|$)|stop(?=\s*>>)/y;
const ASSIGNMENT = /[-+*/%]?=(?!=)|to\b/y;
const INITIALIZER = /=(?!=)|to\b/y;
const AS = /as\b/y;
const DESTINATION = sticky(`${NAME}(?:\\.${NAME})*`);
const COMMAND_BREAK = /\{|>>/g;
// Backslashes have been doubled by now, so an escaped quote has two before it. A run of them matches in one way only.
const WORD = /"((?:\\\\(?:\\\\|"|(?!\\))|[^"\\])*)"(?=\s|$)|\S+/g;

const BROKEN_GUARD: Guard = { once: false, when: undefined, written: '' };

/** Reads the `>>` that must come next. */
export function closeCommand(cursor: Cursor): void {
  if (cursor.take('>>')) return;
  if (cursor.done()) unclosed(cursor);
  expectedAfterValue(cursor, '">>"');
}

function unclosed(cursor: Cursor): never {
  cursor.fail('syntax/unclosed-command', 'This command needs its ">>" on the same line.');
}

function splitWords(template: string): Word[] {
  return Array.from(template.matchAll(WORD), ([whole, quoted]) => ({
    text: quoted?.replace(/\\\\(\\\\|")/g, '$1') ?? whole,
    quoted: quoted !== undefined,
  }));
}

function parseGameCommand(cursor: Cursor, at: At): Command {
  const start = cursor.index;
  const args: Expr[] = [];
  let template = '';
  do {
    COMMAND_BREAK.lastIndex = cursor.index;
    const end = COMMAND_BREAK.exec(cursor.text)?.index ?? unclosed(cursor);
    template += cursor.text.slice(cursor.index, end).replaceAll('\\', '\\\\');
    cursor.index = end;
    if (cursor.take('{')) template += `{${args.push(parseBraced(cursor)) - 1}}`;
  } while (!cursor.text.startsWith('>>', cursor.index));
  template = template.trimEnd();
  if (!template) cursor.fail('syntax/empty-command', 'This command has no name.', at);
  const written = cursor.text.slice(start, cursor.index).trimEnd();
  return { kind: 'command', at, written, template, args, words: splitWords(template) };
}

function parseSet(cursor: Cursor, at: At): Token {
  const target = cursor.name(VARIABLE, 'a $variable');
  const operator = cursor.name(ASSIGNMENT, '"=" or "to"');
  const start = cursor.index;
  const right = parseExpression(cursor);
  const compound = operator.name.endsWith('=') ? operator.name.slice(0, -1) : '';
  const value = compound
    ? apply(cursor, 'operator', operator.at, compound, [{ kind: 'variable', ...target }, right])
    : right;
  return { kind: 'set', at, written: `${target.name}${compound}=${writtenSince(cursor, start)}`, target, value };
}

function parseDeclare(cursor: Cursor): Token {
  const variable = cursor.name(VARIABLE, 'a $variable');
  cursor.name(INITIALIZER, '"=" and a first value');
  const value = parseExpression(cursor);
  return { kind: 'declare', ...variable, value, type: cursor.read(AS) ? cursor.name(IDENTIFIER, 'a type') : undefined };
}

function parseDestination(cursor: Cursor): Expr {
  if (cursor.take('{')) return parseBraced(cursor);
  const { at, name } = cursor.name(DESTINATION, "a node's title or an {expression}");
  return { kind: 'literal', at, value: name };
}

function writtenSince(cursor: Cursor, start: number): string {
  return cursor.text.slice(start, cursor.index).trim();
}

function parseInside(cursor: Cursor, at: At, keyword: string | undefined): Token {
  const start = cursor.index;
  switch (keyword) {
    case 'if':
    case 'elseif':
    case 'once':
      return { kind: keyword, at, guard: parseGuard(cursor, keyword === 'once') };
    case 'else':
      if (cursor.sees('if')) cursor.fail('syntax/unexpected', 'Write <<elseif>> as one word.', at);
      return { kind: keyword, at };
    case 'endif':
    case 'endonce':
    case 'endenum':
      return { kind: keyword, at };
    case 'return':
    case 'stop':
      return { kind: keyword, at, written: keyword };
    case 'jump':
    case 'detour':
      return { kind: keyword, at, destination: parseDestination(cursor), written: writtenSince(cursor, start) };
    case 'call': {
      const value = parseExpression(cursor);
      if (value.kind !== 'call') cursor.fail('syntax/unexpected', '<<call>> takes one call of a function.', value.at);
      return { kind: keyword, at, value, written: writtenSince(cursor, start) };
    }
    case 'enum':
      return { kind: keyword, ...cursor.name(IDENTIFIER, "the enum's name") };
    case 'case': {
      const name = cursor.name(IDENTIFIER, "the case's name");
      return { kind: keyword, ...name, value: cursor.read(INITIALIZER) ? parseExpression(cursor) : undefined };
    }
    case 'set':
      return parseSet(cursor, at);
    case 'declare':
      return parseDeclare(cursor);
    default:
      return parseGameCommand(cursor, at);
  }
}

/** What stands in for a faulty command that opens or closes a block, so that its partner is not reported too. */
function standIn(keyword: string | undefined, at: At): Token | undefined {
  if (keyword === 'if' || keyword === 'elseif' || keyword === 'once') return { kind: keyword, at, guard: BROKEN_GUARD };
  if (keyword === 'endif' || keyword === 'endonce' || keyword === 'endenum') return { kind: keyword, at };
  return keyword === 'enum' ? { kind: keyword, at, name: '' } : undefined;
}

/** Reads the rest of `<< … >>` after its opening brackets. */
export function parseCommand(cursor: Cursor): Token | undefined {
  const at = cursor.at(cursor.index - 2);
  const keyword = cursor.read(KEYWORD);
  const token = attempt(() => {
    const inside = parseInside(cursor, at, keyword);
    closeCommand(cursor);
    return inside;
  });
  return token ?? standIn(keyword, at);
}
