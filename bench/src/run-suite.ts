import { pathToFileURL } from 'node:url';
import type { Suite } from './measure';
import { formatRow, HEADER } from './table';

const { default: suite }: { default: Suite } = await import(pathToFileURL(process.argv[2] as string).href);

console.log(HEADER);
for await (const row of suite()) console.log(formatRow(row));
