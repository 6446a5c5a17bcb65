import { distance } from 'fastest-levenshtein';
import { diagnose, type Place } from '../project/fault';
import type { Story } from '../project/story';
import { withoutBom } from '../project/text-file';
import type { Diagnostic } from '../yarn/api';
import { StoryMap } from './story-map';
import { gameVariables, isGameFunction, lineReader, operationsOf, type Usage, usagesOf } from './usage';

/** A warning, and the word on its line that it is about. */
interface Finding extends Required<Pick<Place, 'file' | 'line'>> {
  readonly code: Diagnostic['code'];
  readonly name: string;
  readonly message: string;
  readonly suggestion?: string | undefined;
}

/** The first use of a command or function, and how many there are. */
interface Call extends Required<Pick<Place, 'file' | 'line'>> {
  uses: number;
}

const NAMES_LISTED = 30;
const OWN_COMMANDS = ['wait', 'check'];
const KEYWORDS = ['set', 'jump', 'detour', 'declare', 'else', 'elseif', 'endif', 'endonce', 'return', 'stop', 'wait'];

function unreachableNodes({ program }: Story, start: readonly string[] | undefined): Finding[] {
  const map = new StoryMap(program);
  const { nodes, assumed } = map.entries(start);
  if (assumed[0] && nodes.length > 1) {
    const listed = assumed.slice(0, NAMES_LISTED).map(({ name }) => name);
    const names =
      listed.join(', ') + (assumed.length > NAMES_LISTED ? ` and ${assumed.length - NAMES_LISTED} more` : '');
    const message = `Nothing leads to these nodes, so the game is taken to start them: ${names}. Give those that it does start the header "tags: entry".`;
    return [{ ...assumed[0], code: 'reference/unmarked-entries', message }];
  }
  const reached = map.reach(nodes);
  return map.scenes
    .filter((node) => !reached.has(node))
    .map(({ name, file, line }) => {
      const message = `${name} is unreachable. Jump to it, or give it the header "tags: entry" if the game starts it.`;
      return { name, file, line, code: 'reference/unreachable-node', message };
    });
}

function unreadVariables(story: Story, usages: readonly Usage[]): Finding[] {
  const read = new Set<string>();
  for (const { expression, instruction } of usages) {
    // A count that only feeds itself, as in `<<set $n += 1>>`, is not read by that.
    const target = instruction?.op === 'set' ? instruction.text : undefined;
    for (const { name } of operationsOf(expression)) if (name !== target) read.add(name);
  }
  const unread = story.program.variables.filter(({ name }) => !read.has(name));
  const games = new Set(gameVariables(story, unread));
  return unread
    .filter((variable) => !games.has(variable))
    .map(({ name, file, line }) => {
      const message = `${name} is never read. If the game reads it, end its <<declare>> line with "// game".`;
      return { name, file, line, code: 'reference/unread-variable', message };
    });
}

function tally(calls: Map<string, Call>, name: string, file: string, line: number): void {
  const call = calls.get(name) ?? { file, line, uses: 0 };
  calls.set(name, call);
  call.uses++;
}

/** Whether one name is the other with one letter wrong, or with its letters in another order. */
function isSlip(name: string, other: string): boolean {
  const letters = (word: string): string => [...word.toLowerCase()].sort().join('');
  return distance(name, other) === 1 || (name !== other && letters(name) === letters(other));
}

/** With no definitions to go by, a command is suspect only if it is used once and is nearly a common one. */
function slips(commands: ReadonlyMap<string, Call>): Finding[] {
  const common = [...KEYWORDS, ...[...commands].filter(([, { uses }]) => uses > 2).map(([name]) => name)];
  return [...commands].flatMap(([name, call]) => {
    const suggestion = call.uses === 1 && common.find((other) => isSlip(name, other));
    if (!suggestion) return [];
    const message = `<<${name}>> is used only here. Did you mean "${suggestion}"?`;
    return [{ ...call, name, code: 'reference/unknown-command', message, suggestion }];
  });
}

/** Reports each name that the definitions lack, once. */
function undefinedNames({ program, declarations, sources }: Story, usages: readonly Usage[]): Finding[] {
  const calls = { command: new Map<string, Call>(), function: new Map<string, Call>() };
  for (const { code, file } of program.nodes) {
    for (const { words, line } of code) {
      const name = words?.[0];
      if (typeof name === 'string' && !name.includes('{') && !OWN_COMMANDS.includes(name)) {
        tally(calls.command, name, file, line);
      }
    }
  }
  if (sources.definitions.length === 0) return slips(calls.command);
  for (const { expression, file, line } of usages) {
    for (const { name } of operationsOf(expression).filter(isGameFunction)) tally(calls.function, name, file, line);
  }
  return (['command', 'function'] as const).flatMap((kind) =>
    [...calls[kind]]
      .filter(([name]) => !Object.hasOwn(declarations[`${kind}s`], name))
      .map(([name, call]): Finding => {
        const message = `The ${kind} ${name} is in no .ysls.json file. Add it there if the game has it.`;
        return { ...call, name, code: `reference/unknown-${kind}`, message };
      }),
  );
}

/** The warnings that need the whole story, and that the compiler has not given already. */
export function lint(story: Story, start: readonly string[] | undefined): Diagnostic[] {
  // What a syntax error hides would be reported as unused.
  if (story.diagnostics.some(({ code }) => code.startsWith('syntax/'))) return [];
  const usages = usagesOf(story.program);
  const lineAt = lineReader(story);
  const keyOf = ({ file, line, code }: Finding | Diagnostic): string => `${file}:${line}:${code}`;
  const given = new Set(story.diagnostics.map(keyOf));
  return [...unreachableNodes(story, start), ...unreadVariables(story, usages), ...undefinedNames(story, usages)]
    .filter((finding) => !given.has(keyOf(finding)))
    .map(({ code, file, line, name, message, suggestion }) => {
      const column = Math.max(0, withoutBom(lineAt(file, line)).indexOf(name)) + 1;
      return { ...diagnose('warning', code, { file, line, column }, message), ...(suggestion && { suggestion }) };
    });
}
