import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { fileFault } from '../project/fault';

function assertWritable(file: string): void {
  try {
    accessSync(file, constants.W_OK);
  } catch {
    throw fileFault('reference/read-only', { file }, 'This file is read-only, so nothing was written.');
  }
}

/** Gives each path its text. A file is swapped whole or not at all, and one that would not change is not touched. */
export async function writeFiles(texts: ReadonlyMap<string, string>): Promise<void> {
  const { writeFileSync } = await import('atomically');
  const changes = [...texts].filter(([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text);
  // The swap is a rename, which would go through a read-only file.
  for (const [file] of changes) if (existsSync(file)) assertWritable(file);
  for (const [file, text] of changes) writeFileSync(file, text);
}
