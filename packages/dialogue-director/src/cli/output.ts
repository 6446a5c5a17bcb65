import { resolve } from 'node:path';
import { misuse } from '../project/fault';
import { say } from './terminal';
import { writeFiles } from './write-files';

/** The option of a command whose result is one text. */
export interface OutputOptions {
  readonly out?: string;
}

/** Writes a command's result to the file that `--out` names, or else to the standard output. */
export async function deliver(text: string, { out }: OutputOptions): Promise<void> {
  if (out === undefined) return say(text);
  if (/\.(yarn|yarnproject|ysls\.json|testplan|csv)$/i.test(out)) {
    throw misuse(`--out names the file to write, and ${out} would be a writer's file. Pick another name.`);
  }
  await writeFiles(new Map([[resolve(out), `${text}\n`]]));
}
