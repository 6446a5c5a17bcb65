import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

/** A folder with a space in its name, which lasts as long as the test. */
export function folderWith(files: Files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'my story ')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const write = (more: Files) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    }
  };
  write(files);
  return { root, write, read: (name: string) => readFileSync(join(root, name), 'utf8') };
}

/** A node of a script. `title` may go on with more headers. */
export function node(title: string, ...body: string[]) {
  return `title: ${title}\n---\n${body.join('\n')}\n===\n`;
}
