import { existsSync } from 'node:fs';
import { misuse } from '../../project/fault';
import { nameOf } from '../../project/search';
import { formatSheet, readSheet } from '../../project/sheet';
import type { Story } from '../../project/story';
import { readTranslations } from '../../project/translations';
import { formatDiagnostics } from '../diagnostics';
import { tableFile } from '../languages';
import { type Merged, mergeRows } from '../merge-rows';
import { hidesLines, openStory, type StoryOptions, showErrors } from '../open';
import { count, EXIT, plain, remark, say } from '../terminal';
import { writeFiles } from '../write-files';

interface StringsOptions extends StoryOptions {
  readonly language?: readonly string[];
  readonly out?: string;
}

/** The file of each language that is asked for, or else that the project lists, or else of the base language. */
function tablesOf(story: Story, { language, out }: StringsOptions): Map<string, string> {
  const listed = [...(story.sources.project?.tables.keys() ?? [])];
  const languages = language?.flatMap((tags) => tags.split(',')) ?? (listed[0] ? listed : [story.baseLanguage]);
  const tables = new Map(languages.map((tag) => [tag, tableFile(story, tag, out)]));
  if (new Set(tables.values()).size < tables.size) throw misuse('Each language needs a "strings" file of its own.');
  return tables;
}

function summary(story: Story, language: string, { untranslated, outdated, removed }: Merged): string {
  return [
    count(story.strings.length, 'line'),
    language !== story.baseLanguage && `${untranslated} to translate`,
    outdated && `${outdated} marked NEEDS UPDATE`,
    removed && `${removed} marked REMOVED`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Says what is still to do before the game shows these translations, and keeps them. */
function advise({ strings, sources: { project, folder }, baseLanguage }: Story, tables: Map<string, string>): void {
  const untagged = strings.filter(({ tagged }) => !tagged).length;
  if (untagged > 0) {
    remark(`No #line: tag on ${count(untagged, 'line')}. Run "tag", or an edit will part a line from its translation.`);
  }
  for (const [language, file] of tables) {
    if (!project || project.tables.has(language) || language === baseLanguage) continue;
    const entry = `"${language}": { "strings": ${JSON.stringify(nameOf(file, folder))} }`;
    remark(`For the game to get this language, add to the project's "localisation": ${entry}`);
  }
}

/** Writes or updates a CSV file for each language. All are read before any is written. */
export async function run(paths: readonly string[], options: StringsOptions): Promise<number> {
  const story = await openStory(paths, options);
  if (showErrors(story, hidesLines)) {
    remark('Nothing was written. Mend these first.');
    return EXIT.faults;
  }
  const tables = tablesOf(story, options);
  const texts = new Map<string, string>();
  const summaries: string[] = [];
  for (const [language, file] of tables) {
    const { extraColumns, rows } = existsSync(file) ? await readSheet(file) : { extraColumns: [], rows: [] };
    const merged = mergeRows(story, language, rows);
    texts.set(file, await formatSheet({ extraColumns, rows: merged.rows }));
    summaries.push(`${nameOf(file, story.base)}: ${summary(story, language, merged)}.`);
  }
  await writeFiles(texts);
  say(plain(summaries.join('\n')));
  advise(story, tables);

  // Read again, so that the faults name the lines as they are now.
  const { diagnostics } = await readTranslations(story, tables);
  if (diagnostics[0]) say(formatDiagnostics(diagnostics));
  return diagnostics[0] ? EXIT.faults : EXIT.fine;
}
