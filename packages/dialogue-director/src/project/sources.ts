import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { misuse } from './fault';
import { type Project, readProject } from './project-file';
import { isFolder, locate, nameOf, search } from './search';

/** The files of one story, as full paths. */
export interface Sources {
  /** The project's folder, or else the one that was named first, or that holds the file which was. */
  readonly folder: string;
  readonly project: Project | undefined;
  readonly scripts: readonly string[];
  readonly definitions: readonly string[];
  readonly plans: readonly string[];
}

const SCRIPT = /\.yarn$/i;
const PROJECT = /\.yarnproject$/i;
const DEFINITIONS = /\.ysls\.json$/i;
const PLAN = /\.testplan$/i;

function only(kind: RegExp, files: readonly string[]): string[] {
  return [...new Set(files.filter((file) => kind.test(file)))];
}

/** A folder stands for its project if that lies above all its scripts, and otherwise for all that it holds. */
async function filesIn(folder: string): Promise<string[]> {
  const files = await search(folder, ['**/*.{yarn,yarnproject,ysls.json,testplan}']);
  const scripts = only(SCRIPT, files);
  const covered = (script: string): boolean => projects.some((project) => script.startsWith(dirname(project) + sep));
  const projects = only(PROJECT, files);
  return scripts.every(covered) && projects[0]
    ? [...projects, ...only(PLAN, files)]
    : files.filter((file) => !PROJECT.test(file));
}

/** A script brings the definitions that lie beside it. */
function filesFor(file: string): string[] {
  if (SCRIPT.test(file)) {
    const beside = readdirSync(dirname(file)).filter((name) => DEFINITIONS.test(name) && !name.startsWith('.'));
    return [file, ...beside.sort().map((name) => join(dirname(file), name))];
  }
  if ([PROJECT, DEFINITIONS, PLAN].some((kind) => kind.test(file))) return [file];
  throw misuse(`${file} is no folder, and no .yarn, .yarnproject, .ysls.json or .testplan file.`);
}

async function expand(name: string, base: string): Promise<string[]> {
  // Not every shell expands patterns.
  const paths = existsSync(resolve(base, name)) ? [resolve(base, name)] : await search(base, [name]);
  if (!paths[0]) throw misuse(`There is no file or folder "${name}".`);
  return paths;
}

/** Finds the story that some files, folders and patterns stand for. They and `definitions` are seen from `base`. */
export async function findSources(
  names: readonly string[],
  base: string,
  definitions: readonly string[] = [],
): Promise<Sources> {
  const paths = (await Promise.all(names.map((name) => expand(name, base)))).flat();
  const files = (await Promise.all(paths.map((path) => (isFolder(path) ? filesIn(path) : filesFor(path))))).flat();
  const projects = only(PROJECT, files);
  if (projects[1]) throw misuse(`Name one of these projects: ${projects.map((one) => nameOf(one, base)).join(', ')}.`);
  const project = projects[0] ? await readProject(projects[0]) : undefined;

  const extra: string[] = [];
  for (const name of definitions) {
    const found = await locate(name, base);
    if (!found[0]) throw misuse(`The definitions "${name}" are not there.`);
    extra.push(...found);
  }
  const first = project?.file ?? paths[0] ?? base;
  return {
    folder: isFolder(first) ? first : dirname(first),
    project,
    scripts: only(SCRIPT, [...(project?.scripts ?? []), ...files]),
    definitions: [...(project?.definitions ?? []), ...only(DEFINITIONS, files), ...extra],
    plans: only(PLAN, files),
  };
}
