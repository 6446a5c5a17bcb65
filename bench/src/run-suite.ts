import type { Suite } from './measure.ts';
import { formatRow, HEADER } from './table.ts';

const { default: suite }: { default: Suite } = await import(`./suites/${process.argv[2]}.ts`);

console.log(HEADER);
for await (const row of suite()) console.log(formatRow(row));
