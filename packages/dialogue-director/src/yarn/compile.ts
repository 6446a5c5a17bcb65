import { deepFreeze } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { PROGRAM_FORMAT, PROGRAM_VERSION, type Program } from '../program';
import { argument, textSchema } from '../schema';
import type { Compilation, CompileOptions, StringEntry, YarnFile } from './api';
import { declareEnums } from './check/enums';
import { checkDestinations, checkHeadless } from './check/flow';
import { Inference } from './check/inference';
import { groupByTitle } from './check/nodes';
import { signaturesOf } from './check/signatures';
import { checkStatements } from './check/statements';
import { checkUndeclared, declareVariables } from './check/variables';
import { emitVariables } from './emit/expression';
import { emitTitle } from './emit/nodes';
import { parseFile } from './parse/file';
import { Report } from './report';
import type { Source } from './syntax';

const filesSchema = z.array(z.object({ name: textSchema, source: textSchema }));

function parse(files: readonly YarnFile[], report: Report): Source {
  const source: Source = { nodes: [], declarations: [], enums: [] };
  const length = files.reduce((sum, file) => sum + file.source.length, 0);
  const past = length > LIMITS.sourceLength && files.at(-1);
  if (past) {
    const message = `A story may hold ${LIMITS.sourceLength} characters in all.`;
    report.error({ file: past.name, line: 1, column: 1 }, 'syntax/source-too-long', message);
  } else {
    for (const file of files) parseFile(file, source, report);
  }
  return source;
}

/** Compiles the scripts of one story. A fault in a script is a diagnostic, and is never thrown. */
export function compileYarn(files: readonly YarnFile[], options: CompileOptions = {}): Compilation {
  const names = argument(filesSchema, files, 'files').map(({ name }) => name);
  const report = new Report();
  const source = parse(files, report);

  const inference = new Inference(declareEnums(source.enums, report), signaturesOf(options), report);
  declareVariables(inference, source.declarations);
  const destinations = checkStatements(inference, source.nodes);
  inference.finish();
  checkUndeclared(inference);

  const strings: StringEntry[] = [];
  const titles = groupByTitle(source.nodes, report);
  const nodes = [...titles].flatMap(([title, members]) => emitTitle(title, members, inference, strings));
  const byName = new Map(nodes.map((node) => [node.name, node]));
  checkDestinations(destinations, byName, report);
  checkHeadless(byName, report);

  const program: Program = {
    format: PROGRAM_FORMAT,
    version: PROGRAM_VERSION,
    ...(report.fatal && { error: report.fatal }),
    variables: emitVariables(inference),
    nodes,
  };
  const order = new Map(names.map((name, index) => [name, index]));
  const bySource = (a: Placed, b: Placed): number =>
    a.file === b.file
      ? a.line - b.line || (a.column ?? 0) - (b.column ?? 0)
      : (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0);
  return { program: deepFreeze(program), strings: strings.sort(bySource), diagnostics: report.found.sort(bySource) };
}

interface Placed {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}
