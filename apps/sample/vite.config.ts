import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { yarn } from '@directors/dialogue-director/vite';
import { defineConfig } from 'vite';

const root = import.meta.dirname;
const pages = readdirSync(root).filter((file) => file.endsWith('.html'));

export default defineConfig({
  plugins: [yarn()],
  // Runs the packages from their source, so that an edit to one shows at once. A game of your own needs no such line.
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1' },
  build: { rolldownOptions: { input: pages.map((page) => join(root, page)) } },
});
