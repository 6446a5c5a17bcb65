/// <reference types="node" />
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { SaveStore } from '../save/contract';
import { createSaveStore, type Generation } from '../save/store';

const FILE_NAME = /^save-((?:[a-z0-9_-]|%[0-9a-f]{2})+)(?:\.previous)?\.json$/;

/** Capitals are escaped too, so that two slots stay apart on a disk that ignores case. */
function fileName(slot: string, generation: Generation): string {
  const escaped = slot.replace(/[^a-z0-9_-]/gu, (letter) => Buffer.from(letter).toString('hex').replace(/../g, '%$&'));
  return `save-${escaped}${generation === 'previous' ? '.previous' : ''}.json`;
}

function undefinedIfAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

/** A store that keeps each slot as a JSON file in a folder, which it makes when it first writes. */
export function createFileStore(directory: string): SaveStore {
  const folder = resolve(directory);
  const pathOf = (slot: string, generation: Generation): string => join(folder, fileName(slot, generation));
  return createSaveStore({
    async get(slot, generation): Promise<string | undefined> {
      const bytes = await readFile(pathOf(slot, generation)).catch(undefinedIfAbsent);
      return bytes && new TextDecoder().decode(bytes);
    },
    async set(slot, generation, text): Promise<void> {
      const draft = join(folder, `${randomUUID()}.tmp`);
      await mkdir(folder, { recursive: true });
      try {
        await writeFile(draft, text, { flush: true });
        await rename(draft, pathOf(slot, generation));
      } finally {
        await rm(draft, { force: true });
      }
    },
    delete: (slot, generation) => rm(pathOf(slot, generation), { force: true }),
    async slots(): Promise<string[]> {
      const names = (await readdir(folder).catch(undefinedIfAbsent)) ?? [];
      return names.flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []).map(decodeURIComponent);
    },
  });
}
