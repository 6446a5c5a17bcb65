// Holds each built entry point, minified and gzipped with its dependencies, to its budget in size-budgets.json.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import budgets from './size-budgets.json' with { type: 'json' };
import { entryPoints, packageFolders, readManifest } from './workspace.ts';

for (const folder of packageFolders(join(import.meta.dirname, '..'))) {
  for (const { specifier, output } of entryPoints(folder)) {
    const { outputFiles } = await build({
      entryPoints: [join(folder, 'dist', `${output}.js`)],
      bundle: true,
      minify: true,
      format: 'esm',
      external: ['node:*', ...Object.keys(readManifest(folder).peerDependencies ?? {})],
      platform: /^(vite|file-store|colyseus)$/.test(output) ? 'node' : 'browser',
      write: false,
      logLevel: 'error',
    });
    const bytes = gzipSync(Buffer.concat(outputFiles.map(({ contents }) => contents)), { level: 9 }).length;
    const budget = (budgets as Record<string, number>)[specifier];
    const fits = budget !== undefined && bytes <= budget;
    console.log(
      `${fits ? 'ok  ' : 'OVER'} ${specifier.padEnd(56)} ${String(bytes).padStart(7)} of ${budget ?? 'no budget'}`,
    );
    if (!fits) process.exitCode = 1;
  }
}
