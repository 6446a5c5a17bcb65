import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../limits';
import { fileFault } from './fault';

/** The byte-order mark. */
export const BOM = '\ufeff';

/** What ends a line, as the compiler counts lines. */
export const LINE_END = /\r\n?|\n/;

/** Text without its byte-order mark. */
export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

/** Reads a UTF-8 file. Any byte-order mark is kept, so that the text can be written back byte for byte. */
export function readText(file: string): string {
  if (statSync(file).size > LIMITS.sourceLength) {
    throw fileFault('syntax/source-too-long', { file }, `A file may hold ${LIMITS.sourceLength} bytes.`);
  }
  const bytes = readFileSync(file);
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  const message = 'This file is not UTF-8 text. Save it again as UTF-8, which a spreadsheet calls "CSV UTF-8".';
  throw fileFault('syntax/encoding', { file }, message);
}
