import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { EnvironmentModuleNode, Plugin, ResolvedConfig, Rolldown, ViteDevServer } from 'vite';
import { codeFrame } from '../project/code-frame';
import { diagnosticOf, isError, isFileFault } from '../project/fault';
import { findSources, type Sources } from '../project/sources';
import { loadStory } from '../project/story';
import { LINE_END, withoutBom } from '../project/text-file';
import { readTranslations } from '../project/translations';
import type { CompileOptions, Diagnostic, YarnFile } from '../yarn/api';
import { storyModule } from './story-module';

/** What the game offers to scripts, beyond the definitions that a story has of its own. */
export interface YarnPluginOptions extends CompileOptions {
  /** More `.ysls.json` files: paths from Vite's root, or files of installed packages. */
  readonly definitions?: readonly string[];
}

const STORY = /\.yarn(project)?$/i;
const STORY_PART = /\.(yarn|yarnproject|ysls\.json|csv)$/i;

function inputsOf({ project, scripts, definitions }: Sources): string[] {
  return [...(project ? [project.file, ...project.tables.values()] : []), ...scripts, ...definitions];
}

function describe({ file, line, column, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** An error in the shape that Vite's overlay shows: the first in its frame, and every one in the message. */
function overlayError(errors: readonly Diagnostic[], files: readonly YarnFile[], root: string): Error {
  const first = errors[0] as Diagnostic;
  const source = files.find(({ name }) => name === first.file)?.source;
  const id = resolve(root, first.file);
  return Object.assign(new Error(errors.map(describe).join('\n')), {
    id,
    loc: { file: id, line: first.line, column: first.column },
    frame: source && codeFrame(withoutBom(source).split(LINE_END), first),
    stack: '',
  });
}

/** Makes `.yarn` and `.yarnproject` files importable. They are compiled here, so a game's bundle holds no compiler. */
export function yarn(options: YarnPluginOptions = {}): Plugin {
  /** The files that each imported story was read from. One that could not be read has none. */
  const inputs = new Map<string, ReadonlySet<string> | undefined>();
  let config: ResolvedConfig;
  let server: ViteDevServer | undefined;

  async function build(id: string, watch: (file: string) => void, warn: (message: string) => void): Promise<string> {
    inputs.set(id, undefined);
    const sources = await findSources([id], config.root, options.definitions);
    inputs.set(id, new Set(inputsOf(sources)));
    // The folder may lie outside Vite's root, and gain scripts.
    server?.watcher.add([sources.folder, ...inputsOf(sources)]);
    if (!server) for (const file of inputsOf(sources).filter(existsSync)) watch(file);

    const story = await loadStory(sources, config.root, options);
    const errors = story.diagnostics.filter(isError);
    if (errors[0]) throw overlayError(errors, story.files, config.root);
    const { locales, diagnostics } = await readTranslations(story);
    for (const diagnostic of [...story.diagnostics, ...diagnostics]) warn(describe(diagnostic));
    return storyModule({ program: story.program, baseLocale: story.baseLanguage, locales }, server !== undefined);
  }

  return {
    name: 'directors:yarn',
    enforce: 'pre',
    configResolved(resolved): void {
      config = resolved;
    },
    configureServer(started): void {
      server = started;
    },

    // Not `load`, so that Vite still decides which files a page may ask for.
    async transform(_, id): Promise<Rolldown.TransformResult> {
      if (!STORY.test(id)) return undefined;
      try {
        const code = await build(id, this.addWatchFile.bind(this), this.warn.bind(this));
        return { code, map: { mappings: '' }, moduleType: 'js' };
      } catch (error) {
        if (!isFileFault(error)) throw error;
        throw overlayError([diagnosticOf(error, config.root)], [], config.root);
      }
    },

    hotUpdate({ type, file, modules }): EnvironmentModuleNode[] | undefined {
      if (!STORY_PART.test(file)) return undefined;
      // A new script or definitions file may belong to any story.
      const mayJoin = type === 'create' && !/\.csv$/i.test(file);
      const stories = [...inputs]
        .filter(([, files]) => mayJoin || !files || files.has(resolve(file)))
        .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
      // A story that has never compiled is in no page, so there is nothing for an update to replace.
      if (stories.some(({ isSelfAccepting }) => isSelfAccepting === undefined)) {
        this.environment.hot.send({ type: 'full-reload' });
      }
      return [...new Set([...modules, ...stories])];
    },
  };
}
