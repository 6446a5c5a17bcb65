// Type-checks every TypeScript sample in the given Markdown files, or in all of them.
import { execFileSync } from 'node:child_process';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { readSamples } from './doc-samples.ts';

const root = join(import.meta.dirname, '..');
const listed = (): string[] =>
  execFileSync('git', ['ls-files', '*.md'], { cwd: root, encoding: 'utf8' }).trim().split('\n');
const pages =
  process.argv.length > 2
    ? process.argv.slice(2).map((page) => resolve(page))
    : listed().map((page) => join(root, page));

// A sample keeps its line numbers, and stands beside its page under the name `<page>.<n>.ts`.
const samples = new Map<string, string>(
  pages.flatMap((page) =>
    readSamples(page)
      .filter(({ language }) => language === 'ts' || language === 'tsx')
      .map(({ language, code }, n) => [`${page}.${n}.${language}`, code] as const),
  ),
);

const configPath = join(root, 'tsconfig.base.json');
const { config } = ts.readConfigFile(configPath, ts.sys.readFile);
const options: ts.CompilerOptions = {
  ...ts.parseJsonConfigFileContent(config, ts.sys, dirname(configPath)).options,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node', 'vite/client'],
};
const host = ts.createCompilerHost(options);
host.readFile = (file) => samples.get(file) ?? ts.sys.readFile(file);

const program = ts.createProgram([...samples.keys()], options, host);
const faults = [...samples.keys()].flatMap((name) => {
  const file = program.getSourceFile(name);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((fault) => {
    const line = (file as ts.SourceFile).getLineAndCharacterOfPosition(fault.start ?? 0).line + 1;
    const page = relative(root, name).replace(/\.\d+\.tsx?$/, '');
    return `${page}:${line}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`;
  });
});

for (const fault of faults) console.error(fault);
console.log(`${samples.size} samples in ${pages.length} pages, ${faults.length} type errors`);
if (faults.length > 0) process.exitCode = 1;
