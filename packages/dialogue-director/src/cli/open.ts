import { isError } from '../project/fault';
import { findSources } from '../project/sources';
import { loadStory, type Story } from '../project/story';
import type { Diagnostic } from '../yarn/api';
import { formatDiagnostics } from './diagnostics';
import { remark } from './terminal';

/** The options that every command has. */
export interface StoryOptions {
  readonly definitions?: readonly string[];
}

/** Reads and compiles the story that the command line names. */
export async function openStory(paths: readonly string[], { definitions }: StoryOptions): Promise<Story> {
  return loadStory(await findSources(paths, process.cwd(), definitions), process.cwd());
}

/** Shows a story's errors, or those of them that `matters` picks, and says whether there were any. */
export function showErrors(story: Story, matters: (error: Diagnostic) => boolean = () => true): boolean {
  const errors = story.diagnostics.filter((diagnostic) => isError(diagnostic) && matters(diagnostic));
  if (errors[0]) remark(formatDiagnostics(errors, story.files));
  return errors.length > 0;
}

/** Whether an error means that part of a script was not understood, so that its lines cannot all be listed. */
export function hidesLines({ code }: Diagnostic): boolean {
  return code.startsWith('syntax/') || ['reference/duplicate-line', 'reference/invalid-tag'].includes(code);
}
