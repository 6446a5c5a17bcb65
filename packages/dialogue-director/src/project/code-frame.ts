import type { Diagnostic } from '../yarn/api';

/** How many characters of a long line are shown on each side of the mark. */
const REACH = 60;

/** The line of a diagnostic under the one before it, with a mark at the column. */
export function codeFrame(lines: readonly string[], { line, column }: Diagnostic): string {
  const from = Math.max(0, column - 1 - REACH);
  const cut = (text: string): string => text.slice(from, from + 2 * REACH).replaceAll('\t', ' ');
  const row = (label: number | '', text: string): string =>
    `${`${label}`.padEnd(`${line}`.length)} | ${text}`.trimEnd();
  const shown = [line - 1, line].flatMap((number) => {
    const text = lines[number - 1];
    return text === undefined ? [] : [row(number, cut(text))];
  });
  return [...shown, row('', `${' '.repeat(column - 1 - from)}^`)].join('\n');
}
