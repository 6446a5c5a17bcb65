import { styleText } from 'node:util';
import { codeFrame } from '../project/code-frame';
import { isError } from '../project/fault';
import { LINE_END, withoutBom } from '../project/text-file';
import type { Diagnostic, YarnFile } from '../yarn/api';
import { plain } from './terminal';

/** How many warnings of one kind get a code frame. The rest get a line each, so that none hides the errors. */
const FRAMED_WARNINGS = 3;

/** Diagnostics as a writer reads them. Errors come last, where a terminal leaves them in view. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], files: readonly YarnFile[] = []): string {
  const sources = new Map(files.map(({ name, source }) => [name, source]));
  const lines = new Map<string, string[]>();
  const counts = new Map<string, number>();

  const frameOf = (diagnostic: Diagnostic): string => {
    const { file, code } = diagnostic;
    const source = sources.get(file);
    const rank = (counts.get(code) ?? 0) + 1;
    counts.set(code, rank);
    if (source === undefined || (!isError(diagnostic) && rank > FRAMED_WARNINGS)) return '';
    const split = lines.get(file) ?? withoutBom(source).split(LINE_END);
    lines.set(file, split);
    return `\n${styleText('dim', plain(codeFrame(split, diagnostic)))}\n`;
  };

  return diagnostics
    .toSorted((a, b) => Number(isError(a)) - Number(isError(b)))
    .map((diagnostic) => {
      const { file, line, column, severity, code, message } = diagnostic;
      const place = styleText('bold', plain(`${file}:${line}:${column}:`));
      const label = styleText(isError(diagnostic) ? 'red' : 'yellow', `${severity}:`);
      return `${place} ${label} ${plain(message)} ${styleText('dim', `[${code}]`)}${frameOf(diagnostic)}`;
    })
    .join('\n');
}
