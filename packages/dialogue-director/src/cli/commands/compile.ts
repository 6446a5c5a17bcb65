import { readTranslations } from '../../project/translations';
import { formatDiagnostics } from '../diagnostics';
import { openStory, type StoryOptions, showErrors } from '../open';
import { deliver, type OutputOptions } from '../output';
import { EXIT, remark } from '../terminal';

interface CompileOptions extends StoryOptions, OutputOptions {
  readonly translations?: boolean;
}

/** Writes the program as JSON, alone or in the options that give a director its translations too. */
export async function run(paths: readonly string[], options: CompileOptions): Promise<number> {
  const story = await openStory(paths, options);
  if (showErrors(story)) return EXIT.faults;
  const { program, baseLanguage } = story;
  const translations = options.translations ? await readTranslations(story) : undefined;
  if (translations?.diagnostics[0]) {
    remark(formatDiagnostics(translations.diagnostics));
    return EXIT.faults;
  }
  const result = translations ? { program, baseLocale: baseLanguage, locales: translations.locales } : program;
  await deliver(JSON.stringify(result), options);
  return EXIT.fine;
}
