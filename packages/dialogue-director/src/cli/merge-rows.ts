import { resolve } from 'node:path';
import { nameOf } from '../project/search';
import type { Row } from '../project/sheet';
import type { Story } from '../project/story';
import { isTranslated, lockOf, matchRows, NEEDS_UPDATE, sameLock } from '../project/translations';
import type { StringEntry } from '../yarn/api';

const REMOVED = '(REMOVED)';
const CHANGE_NOTE = /^\(NEEDS UPDATE\) Source: «.*?»/s;
const METADATA = /^Line metadata: /;

/** A language's rows after an update, and how they stand. */
export interface Merged {
  readonly rows: readonly Row[];
  readonly untranslated: number;
  readonly outdated: number;
  /** Rows whose line is gone. They are kept at the end, since they hold someone's work. */
  readonly removed: number;
}

function commentOf({ text, tags }: StringEntry, old: Row | undefined, changed: boolean): string {
  const kept = old?.comment.replace(REMOVED, '').trim() ?? (tags[0] ? `Line metadata: ${tags.join(' ')}` : '');
  return changed ? `${NEEDS_UPDATE} Source: «${text}» ${kept.replace(CHANGE_NOTE, '').trim()}`.trim() : kept;
}

function holdsWork(row: Row): boolean {
  return isTranslated(row) || row.extra.some(Boolean) || (row.comment !== '' && !METADATA.test(row.comment));
}

/** Brings a language's rows up to date with the story. A line that is not translated yet shows its source. */
export function mergeRows(story: Story, language: string, before: readonly Row[]): Merged {
  const names = new Map(story.files.map(({ name }) => [name, nameOf(resolve(story.base, name), story.sources.folder)]));
  const matches = matchRows(story.strings, before);
  const current = [...matches].map(([entry, old]): Row => {
    const lock = lockOf(entry.text);
    const translation = old && isTranslated(old, entry.text) ? old : undefined;
    const changed = translation?.lock ? !sameLock(translation.lock, lock) : false;
    return {
      language,
      id: entry.id,
      text: translation?.text ?? entry.text,
      file: names.get(entry.file) as string,
      node: entry.node,
      lineNumber: `${entry.line}`,
      lock,
      comment: commentOf(entry, old, changed),
      extra: old?.extra ?? [],
    };
  });
  const used = new Set(matches.values());
  const removed = before
    .filter((row) => !used.has(row) && holdsWork(row))
    .map((row) => ({ ...row, comment: `${REMOVED} ${row.comment.replace(REMOVED, '').trim()}`.trim() }));
  return {
    rows: [...current, ...removed],
    untranslated: current.filter((row) => !isTranslated(row)).length,
    outdated: current.filter(({ text, comment }) => (text + comment).includes(NEEDS_UPDATE)).length,
    removed: removed.length,
  };
}
