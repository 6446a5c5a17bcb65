import { resolve } from 'node:path';
import { misuse } from '../project/fault';
import { languageFault } from '../project/project-file';
import type { Story } from '../project/story';

/** A language's CSV file: `<language>.csv` in `folder` if that is given, or where the project says, or by the story. */
export function tableFile({ sources }: Story, language: string, folder?: string): string {
  const wrong = languageFault(language);
  if (wrong) throw misuse(wrong);
  const listed = folder === undefined ? sources.project?.tables.get(language) : undefined;
  return listed ?? resolve(folder ?? sources.folder, `${language}.csv`);
}
