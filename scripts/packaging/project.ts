import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The root of this repository. */
export const ROOT = join(import.meta.dirname, '../..');

/** Runs a program, and returns what it printed. A failure throws, with all of its output. */
export function run(folder: string, program: string, ...args: string[]): string {
  // npm hands its settings to scripts as variables, which would tie a scratch project to this repository.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
  );
  try {
    return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    const { stdout = '', stderr = '' } = error as { stdout?: string; stderr?: string };
    throw new Error(`${program} ${args.join(' ')} failed in ${folder}\n${stdout}${stderr}`);
  }
}

/** The path of one of this repository's development tools. */
export function tool(name: string): string {
  return join(ROOT, 'node_modules/.bin', name);
}

/** Writes files, by their paths in a folder. */
export function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Makes an empty project in `folder`, and installs only what is named. */
export function createProject(folder: string, ...packages: string[]): string {
  writeFiles(folder, { 'package.json': JSON.stringify({ private: true, type: 'module' }) });
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  return folder;
}

/** Type-checks a module as ESM and as CommonJS, with every declaration file that it reaches. */
export function typeCheck(project: string, source: string): void {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'esnext', types: [] };
  const files = { 'typed.mts': source, 'typed.cts': source };
  writeFiles(project, { ...files, 'tsconfig.json': JSON.stringify({ compilerOptions, files: Object.keys(files) }) });
  run(project, tool('tsc'));
}
