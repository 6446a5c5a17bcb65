import { fileFault } from './fault';
import { BOM, readText, withoutBom } from './text-file';

/** Yarn's columns. */
export const COLUMNS = ['language', 'id', 'text', 'file', 'node', 'lineNumber', 'lock', 'comment'] as const;

/** One row of a string table. `extra` holds the cells of the columns that a translator has added. */
export type Row = Readonly<Record<(typeof COLUMNS)[number], string>> & { readonly extra: readonly string[] };

/** A string table's CSV file. */
export interface Sheet<Rows = Row> {
  readonly extraColumns: readonly string[];
  readonly rows: readonly Rows[];
}

/** A row that was read, with the line of the file that it starts on. */
export type ReadRow = Row & { readonly line: number };

interface CsvRecord {
  readonly cells: readonly string[];
  readonly line: number;
  readonly broken: boolean;
}

const DELIMITERS = [',', ';', '\t', '|'];

/** A spreadsheet runs a cell that starts so, unless an apostrophe comes first. Counting apostrophes in keeps it exact. */
const FORMULA = /^'*[=+\-@]/;

function guard(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]/g, '');
}

function isHeader({ cells }: CsvRecord): boolean {
  return ['id', 'text'].every((name) => cells.some((cell) => keyOf(cell) === name));
}

/** The header and the records under it, by whichever delimiter gives a header. */
async function readRecords(file: string): Promise<CsvRecord[]> {
  const { default: Papa } = await import('papaparse');
  const text = withoutBom(readText(file)).replace(/\r+\n?/g, '\n');
  if (!text.trim()) return [];
  for (const delimiter of DELIMITERS) {
    const records: CsvRecord[] = [];
    let line = 1;
    const step = ({ data, errors }: { data: string[]; errors: unknown[] }): void => {
      const cells = data.map((cell) => unguard(cell.trim()));
      if (cells.some(Boolean)) records.push({ cells, line, broken: errors.length > 0 });
      line += data.join('').split('\n').length;
    };
    Papa.parse<string[]>(text, { delimiter, newline: '\n', step });
    const header = records.findIndex(isHeader);
    if (header >= 0) return records.slice(header);
  }
  throw fileFault('syntax/csv', { file }, `No row names the columns "id" and "text". Add one: ${COLUMNS.join(',')}`);
}

function assertWhole(file: string, { cells, line, broken }: CsvRecord, width: number): void {
  if (broken) {
    throw fileFault(
      'syntax/csv',
      { file, line },
      'A quoted cell does not end properly. Write a quote inside one as "".',
    );
  }
  if (cells.slice(width).some(Boolean)) {
    const message = 'This row has more cells than the header. Put quotes around text that holds the separator.';
    throw fileFault('syntax/csv', { file, line }, message);
  }
}

/** Keeps one row of each id. It refuses to pick between two that differ. */
function withoutRepeats(file: string, rows: readonly ReadRow[]): ReadRow[] {
  const firsts = new Map<string, ReadRow>();
  return rows.filter((row) => {
    const first = firsts.get(row.id);
    if (first && first.text !== row.text) {
      const message = `${row.id} has another text on line ${first.line}. Remove one of the two rows.`;
      throw fileFault('syntax/csv', { file, line: row.line }, message);
    }
    if (row.id && !first) firsts.set(row.id, row);
    return !first;
  });
}

/** Reads a string table, however a spreadsheet has saved it. */
export async function readSheet(file: string): Promise<Sheet<ReadRow>> {
  const [header, ...below] = await readRecords(file);
  if (!header) return { extraColumns: [], rows: [] };
  const keys = header.cells.map(keyOf);
  const twice = COLUMNS.find((name) => keys.indexOf(keyOf(name)) !== keys.lastIndexOf(keyOf(name)));
  if (twice)
    throw fileFault('syntax/csv', { file, line: header.line }, `Two columns are called "${twice}". Rename one.`);
  // Sheets that were joined repeat the header.
  const records = below.filter(({ cells }) => keyOf(cells[keys.indexOf('id')] ?? '') !== 'id');
  const known = COLUMNS.map((name) => keys.indexOf(keyOf(name)));
  const others = [...keys.keys()].filter(
    (i) => !known.includes(i) && (keys[i] || records.some(({ cells }) => cells[i])),
  );
  const rows = records.map((record): ReadRow => {
    assertWhole(file, record, keys.length);
    const cell = (index = -1): string => record.cells[index] ?? '';
    const named = Object.fromEntries(COLUMNS.map((name, i) => [name, cell(known[i])])) as Omit<Row, 'extra'>;
    return { ...named, extra: others.map(cell), line: record.line };
  });
  return { extraColumns: others.map((i) => header.cells[i] as string), rows: withoutRepeats(file, rows) };
}

/** A string table as CSV. Without the byte-order mark, Excel would read it in the system's code page. */
export async function formatSheet({ extraColumns, rows }: Sheet): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const records = [
    [...COLUMNS, ...extraColumns],
    ...rows.map((row) => [...COLUMNS.map((name) => row[name]), ...extraColumns.map((_, i) => row.extra[i] ?? '')]),
  ];
  // A spreadsheet that splits at semicolons or tabs would otherwise find the start of a cell inside the text.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  const cells = records.map((record) => record.map(guard));
  return `${BOM}${Papa.unparse(cells, { newline: '\n', quotes })}\n`;
}
