import { styleText } from 'node:util';
import type { StringEntry } from '../../yarn/api';
import { count, plain } from '../terminal';
import type { Failure, Move } from './findings';

/** What `explore` found. With `--json` it is printed as it is. */
export interface Exploration {
  readonly runs: number;
  readonly seed: string;
  readonly entries: readonly string[];
  readonly lines: number;
  readonly unreached: readonly Pick<StringEntry, 'id' | 'text' | 'file' | 'node' | 'line'>[];
  readonly failures: readonly Failure[];
}

const VERBS: Record<Move['kind'], string> = { start: 'start', choice: 'choose', check: 'check', answer: 'given' };

/** How many unreached lines of one node are listed. */
const LINES_SHOWN = 10;

function describeUnreached({ unreached }: Exploration): string[] {
  const nodes = new Map<string, string[]>();
  for (const { node, file, line, text } of unreached) {
    const row = plain(`  ${file}:${line}: ${text}`);
    if (!nodes.get(node)?.push(row)) nodes.set(node, [row]);
  }
  return [...nodes].flatMap(([node, rows]) => [
    `${styleText('yellow', 'Never reached')} in ${styleText('bold', node)}:`,
    ...rows.slice(0, LINES_SHOWN),
    ...(rows.length > LINES_SHOWN ? [`  and ${rows.length - LINES_SHOWN} more, which --json lists`] : []),
    '',
  ]);
}

function describeFailure({ file, line, message, reason, path }: Failure): string[] {
  const place = styleText('bold', plain(`${file}:${line}:`));
  return [
    `${place} ${styleText('red', 'failure:')} ${plain(message)} ${styleText('dim', `[${reason}]`)}`,
    ...path.map(({ kind, text }) => `  ${styleText('dim', VERBS[kind].padEnd(6))} ${plain(text)}`),
    '',
  ];
}

/** An exploration as a writer reads it. */
export function formatExploration(exploration: Exploration): string {
  const { runs, entries, lines, unreached, failures } = exploration;
  const from = entries.length === 1 ? entries[0] : count(entries.length, 'node');
  const reached = unreached[0] ? `all but ${unreached.length} of` : 'all';
  const failed = failures[0] ? count(failures.length, 'failure') : 'no failures';
  return [
    ...describeUnreached(exploration),
    ...failures.flatMap(describeFailure),
    `${count(runs, 'run')} from ${from} reached ${reached} ${count(lines, 'line')}, with ${failed}.`,
  ].join('\n');
}
