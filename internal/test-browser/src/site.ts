import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, mergeConfig, preview } from 'vite';
import { sourceAliases } from '../../../scripts/workspace.ts';

/** A built site that is being served on loopback. */
export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  /** The folder that holds the build. */
  readonly outDir: string;
  close(): Promise<void>;
}

/** Builds the Vite site in `root` against the packages' sources, and serves it under a strict script policy. */
export async function serveSite(root: URL, overrides: InlineConfig = {}): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'directors-site-'));
  const defaults: InlineConfig = {
    root: fileURLToPath(root),
    logLevel: 'error',
    resolve: { alias: sourceAliases(fileURLToPath(new URL('../../..', import.meta.url))) },
    build: { outDir, emptyOutDir: true, minify: false },
    preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': "script-src 'self'" } },
  };
  const config = mergeConfig(defaults, overrides);
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls?.local[0] as string,
    outDir,
    async close(): Promise<void> {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
