import { diagnosticOf, isError, isFileFault } from '../../project/fault';
import type { Diagnostic, YarnFile } from '../../yarn/api';
import { formatDiagnostics } from '../diagnostics';
import { lint } from '../lint';
import { openStory, type StoryOptions } from '../open';
import { count, EXIT, say } from '../terminal';

interface CheckOptions extends StoryOptions {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly start?: readonly string[];
}

interface Examination {
  readonly files: readonly YarnFile[];
  readonly diagnostics: readonly Diagnostic[];
}

async function examine(paths: readonly string[], options: CheckOptions): Promise<Examination> {
  let found: Examination = { files: [], diagnostics: [] };
  try {
    const story = await openStory(paths, options);
    found = { files: story.files, diagnostics: [...story.diagnostics, ...lint(story, options.start)] };
    if (!story.sources.project?.tables.size) return found;
    const { readTranslations } = await import('../../project/translations');
    return { ...found, diagnostics: [...found.diagnostics, ...(await readTranslations(story)).diagnostics] };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { ...found, diagnostics: [...found.diagnostics, diagnosticOf(error, process.cwd())] };
  }
}

/** Reports the mistakes in a story and its translations. */
export async function run(paths: readonly string[], options: CheckOptions): Promise<number> {
  const { files, diagnostics } = await examine(paths, options);
  const errors = diagnostics.filter(isError).length;
  if (options.json) {
    say(JSON.stringify(diagnostics, undefined, 2));
  } else if (diagnostics[0]) {
    say(formatDiagnostics(diagnostics, files));
    say(`${count(errors, 'error')} and ${count(diagnostics.length - errors, 'warning')}.`);
  } else {
    say(`No problems in ${count(files.length, 'script')}.`);
  }
  return (options.strict ? diagnostics.length : errors) > 0 ? EXIT.faults : EXIT.fine;
}
