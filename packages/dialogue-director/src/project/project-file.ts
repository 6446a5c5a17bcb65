import { dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import { fileFault } from './fault';
import { fields, readJson } from './json-file';
import { locate, search } from './search';

/** What a `.yarnproject` says, with full paths. */
export interface Project {
  readonly file: string;
  readonly scripts: readonly string[];
  readonly definitions: readonly string[];
  readonly baseLanguage: string;
  /** The CSV file of each language that has one. It may not be there yet. */
  readonly tables: ReadonlyMap<string, string>;
}

const pathSchema = z.pipe(
  z.string(),
  z.transform((path) => path.trim().replaceAll('\\', '/')),
);
const pathsSchema = z.optional(
  z.pipe(
    z.transform((paths: unknown): unknown => (typeof paths === 'string' ? [paths] : paths)),
    z.array(pathSchema),
  ),
);
const languagesSchema = z.optional(z.record(z.string(), fields({ strings: z.optional(pathSchema) })));
const projectSchema = fields({
  sourceFiles: pathsSchema,
  excludeFiles: pathsSchema,
  definitions: pathsSchema,
  baseLanguage: z.optional(z.string().check(z.trim())),
  localisation: languagesSchema,
  localization: languagesSchema,
});

/** What is wrong with a language tag, if anything. */
export function languageFault(tag: string): string | undefined {
  try {
    new Intl.Locale(tag);
    return undefined;
  } catch {
    return `"${tag}" is no language tag. Write one such as "de" or "pt-BR".`;
  }
}

async function findDefinitions(file: string, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return search(dirname(file), ['**/*.ysls.json']);
  const paths: string[] = [];
  for (const name of names) {
    const found = await locate(name, dirname(file));
    if (!found[0]) throw fileFault('reference/missing-file', { file }, `The definitions "${name}" are not there.`);
    paths.push(...found);
  }
  return paths;
}

/** Reads a `.yarnproject`, and finds the files that it names. */
export async function readProject(file: string): Promise<Project> {
  const project = await readJson(file, projectSchema, 'project');
  const { sourceFiles = ['**/*.yarn'], excludeFiles, definitions = [], baseLanguage = 'en' } = project;
  const folder = dirname(file);
  const languages = Object.entries({ ...project.localization, ...project.localisation });
  const wrong = [baseLanguage, ...languages.map(([tag]) => tag)].map(languageFault).find(Boolean);
  if (wrong) throw fileFault('syntax/language', { file }, wrong);
  const scripts = (await search(folder, sourceFiles, excludeFiles)).filter((path) => /\.yarn$/i.test(path));
  if (!scripts[0]) throw fileFault('reference/missing-file', { file }, 'Its "sourceFiles" match no .yarn file.');
  return {
    file,
    scripts,
    definitions: await findDefinitions(file, definitions.filter(Boolean)),
    baseLanguage,
    tables: new Map(languages.flatMap(([tag, { strings }]) => (strings ? [[tag, resolve(folder, strings)]] : []))),
  };
}
