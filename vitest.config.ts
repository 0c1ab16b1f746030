import { join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const root = import.meta.dirname;

/** Points imports of the source at the build, which Node runs faster than vitest runs TypeScript. */
const fromBuild: Plugin = {
  name: 'from-build',
  enforce: 'pre',
  resolveId(source, importer) {
    const path = importer && source.startsWith('.') ? relative(root, resolve(importer, '..', source)) : '';
    return /^(src|commands)\b/.test(path) ? join(root, 'dist', path) : null;
  },
};

export default defineConfig(({ mode }) => ({
  plugins: mode === 'built' ? [fromBuild] : [],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/loopback.ts'],
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // Loading discord.js and carding the bundled league once a worker, and not once a file, saves minutes.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
