import { resolve } from 'node:path';
import { lockOf } from '../../project/translations';
import type { StringEntry } from '../../yarn/api';
import { hidesLines, openStory, type StoryOptions, showErrors } from '../open';
import { count, EXIT, plain, remark, say } from '../terminal';
import { writeFiles } from '../write-files';

/** An id that no line has. It comes from the line, so two writers who tag the same script get the same tags. */
function newId({ id }: StringEntry, taken: Set<string>): string {
  let tag = `line:${lockOf(id)}`;
  while (taken.has(tag)) tag = `line:${lockOf(tag)}`;
  taken.add(tag);
  return tag;
}

function withTags(source: string, entries: readonly StringEntry[], taken: Set<string>): string {
  const pieces = entries.map(
    (entry, i) => `${source.slice(entries[i - 1]?.tagOffset ?? 0, entry.tagOffset)} #${newId(entry, taken)}`,
  );
  return pieces.join('') + source.slice(entries.at(-1)?.tagOffset);
}

/** Gives each line that has none a `#line:` tag, and changes no other byte. */
export async function run(paths: readonly string[], options: StoryOptions): Promise<number> {
  const story = await openStory(paths, options);
  if (showErrors(story, hidesLines)) {
    remark('Nothing was tagged. Mend these first.');
    return EXIT.faults;
  }
  const taken = new Set(story.strings.map(({ id }) => id));
  const scripts = new Map(story.files.map((file) => [file.name, { ...file, untagged: [] as StringEntry[] }]));
  for (const entry of story.strings) if (!entry.tagged) scripts.get(entry.file)?.untagged.push(entry);
  const changed = [...scripts.values()].filter(({ untagged }) => untagged.length > 0);

  await writeFiles(
    new Map(
      changed.map(({ name, source, untagged }) => [resolve(story.base, name), withTags(source, untagged, taken)]),
    ),
  );
  for (const { name, untagged } of changed) say(`${plain(name)}: tagged ${count(untagged.length, 'line')}.`);
  if (!changed[0]) say('Every line has a tag already.');
  return EXIT.fine;
}
