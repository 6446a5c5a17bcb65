import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** The gzipped bytes that a module adds to a game's minified bundle, with all that it depends on. */
export async function bundledBytes(contents: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    // Without the repository's path mappings, so that the built package is measured.
    tsconfigRaw: '{}',
  });
  return gzipSync(outputFiles.map(({ text }) => text).join('')).length;
}
