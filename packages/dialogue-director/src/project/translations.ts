import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { StringTable } from '../api';
import type { Diagnostic, StringEntry } from '../yarn/api';
import { diagnose } from './fault';
import { nameOf } from './search';
import { type ReadRow, type Row, readSheet } from './sheet';
import type { Story } from './story';

/** What marks a translation whose source has changed. Yarn's own tools put it before the text. */
export const NEEDS_UPDATE = '(NEEDS UPDATE)';

/** Yarn's fingerprint of a source text: the first 8 hexadecimal digits of its SHA-256. */
export function lockOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** Compares a saved lock. A spreadsheet takes `01234567` or `12345e12` for a number, and saves it respelt or rounded. */
export function sameLock(saved: string, lock: string): boolean {
  const rounded = (text: string): string => Number(text.replace(',', '.')).toPrecision(3);
  return saved.toLowerCase() === lock || (/^\d+(e\d+)?$/.test(lock) && rounded(saved) === rounded(lock));
}

/** Whether a row holds more than the source text that it was exported with. */
export function isTranslated({ text, lock }: Row, source?: string): boolean {
  return text !== '' && text !== source && !sameLock(lock, lockOf(text));
}

/** Finds each line's row: by its id or, for a line that has been tagged since the export, by its node and lock. */
export function matchRows<Rows extends Row>(
  strings: readonly StringEntry[],
  rows: readonly Rows[],
): Map<StringEntry, Rows | undefined> {
  const ids = new Set(strings.map(({ id }) => id));
  const byId = new Map(rows.map((row) => [row.id, row]));
  const loose = new Map<string, Rows[]>();
  for (const row of rows.filter(({ id }) => id.startsWith('auto:') && !ids.has(id))) {
    const key = `${row.node} ${row.lock}`;
    if (!loose.get(key)?.push(row)) loose.set(key, [row]);
  }
  const rowOf = ({ id, node, text }: StringEntry): Rows | undefined =>
    byId.get(id) ?? byId.get(id.replace(/^line:/, '')) ?? loose.get(`${node} ${lockOf(text)}`)?.shift();
  return new Map(strings.map((entry) => [entry, rowOf(entry)]));
}

/** The placeholders of a text, in order. Those inside markup, as in `[plural value={0} …]`, count too. */
function placeholdersOf(text: string): string {
  const found = [...text.matchAll(/\\.|\{\d+\}/g)].map(([match]) => match).filter((match) => match.startsWith('{'));
  return [...new Set(found)].sort().join(' ') || 'none';
}

/** Reports the translations of one file whose placeholders are not those of their source. */
function checkPlaceholders(matches: ReadonlyMap<StringEntry, ReadRow | undefined>, file: string): Diagnostic[] {
  return [...matches].flatMap(([{ id, text }, row]) => {
    if (!row || !isTranslated(row, text)) return [];
    const [wanted, given] = [placeholdersOf(text), placeholdersOf(row.text)];
    if (wanted === given) return [];
    const message = `The placeholders of ${id} do not match. The source has ${wanted}, and the translation has ${given}.`;
    return [diagnose('error', 'reference/placeholder-mismatch', { file, line: row.line }, message)];
  });
}

/** The string tables of a story, as a director takes them, and what is wrong in them. */
export interface Translations {
  readonly locales: Readonly<Record<string, StringTable>>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads the CSV files that are there. A line that is untranslated, or whose placeholders are wrong, is left out. */
export async function readTranslations(story: Story, tables = story.sources.project?.tables): Promise<Translations> {
  const locales: Record<string, StringTable> = {};
  const diagnostics: Diagnostic[] = [];
  for (const [language, file] of tables ?? []) {
    if (!existsSync(file)) continue;
    const matches = matchRows(story.strings, (await readSheet(file)).rows);
    const faults = checkPlaceholders(matches, nameOf(file, story.base));
    const faulty = new Set(faults.map(({ line }) => line));
    const table: Record<string, string> = {};
    for (const [{ id, text }, row] of matches) {
      if (row && isTranslated(row, text) && !faulty.has(row.line))
        table[id] = row.text.replace(NEEDS_UPDATE, '').trim();
    }
    locales[language] = table;
    for (const fault of faults) diagnostics.push(fault);
  }
  return { locales, diagnostics };
}
