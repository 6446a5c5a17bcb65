import { readFileSync } from 'node:fs';

/** One fenced sample, with the blocks marked `continued` that follow it. */
export interface Sample {
  readonly language: string;
  /** The words after the language on the opening fence. */
  readonly label: string;
  /** Padded with empty lines, so that each line has the number that it has on the page. */
  code: string;
}

/** The code samples of a Markdown page. */
export function readSamples(page: string): Sample[] {
  const text = readFileSync(page, 'utf8');
  const samples: Sample[] = [];
  for (const block of text.matchAll(/^ *```(\w*) *(.*)\n([\s\S]*?)^ *```$/gm)) {
    const [, language = '', label = '', code = ''] = block;
    const before = label === 'continued' ? samples.findLast((sample) => sample.language === language) : undefined;
    const sample = before ?? { language, label, code: '' };
    const fenceLine = text.slice(0, block.index).split('\n').length;
    sample.code += '\n'.repeat(fenceLine + 1 - sample.code.split('\n').length) + code;
    if (!before) samples.push(sample);
  }
  return samples;
}
