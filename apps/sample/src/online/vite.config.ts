import { yarn } from '@directors/dialogue-director/vite';
import { defineConfig } from 'vite';

// Builds the page in its online mode, and the server. Vite builds that too, because it imports the Yarn scripts.
export default defineConfig({
  plugins: [yarn()],
  resolve: { tsconfigPaths: true },
  mode: 'online',
  logLevel: 'error',
  // Another process may be serving these files.
  build: { emptyOutDir: false },
  builder: {},
  environments: {
    client: { build: { outDir: 'dist/online/site' } },
    ssr: { build: { outDir: 'dist/online/server', rolldownOptions: { input: 'src/online/server.ts' } } },
  },
});
