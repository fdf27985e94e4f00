import { availableParallelism } from 'node:os';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const project = (name, include, options = {}) => ({ extends: true, test: { name, include, ...options } });

// When a PostgreSQL server is named, the API's tests run on it. The browser's stay on the embedded database, and those
// of backups and crashes use both.
const postgres = process.env.BENCHROOM_TEST_POSTGRES;

export default defineConfig({
  ssr: {
    resolve: { conditions: ['@benchroom/source', ...defaultServerConditions.filter((name) => name !== 'module')] },
  },
  test: {
    // Each worker may hold a database and a browser, and spends a third of its time waiting for them.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    // Loading the server or the emulator anew for each file would take longer than most tests.
    isolate: false,
    // Left alone, V8 spends a fifth of a run optimising code that is about to be thrown away.
    execArgv: ['--no-turbo-inlining', '--wasm-tiering-budget=30000000', '--no-flush-bytecode'],
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
    // Each project has workers of its own, and a worker takes about 15 s to load and warm up the server.
    projects: [
      project('unit', ['packages/*/src/**/*.test.ts', 'apps/web/src/**/*.test.ts']),
      project('server', ['apps/{api,cli}/src/**/*.test.ts', 'tests/*.test.ts', 'tests/*/*.test.ts'], {
        testTimeout: 240_000,
        provide: { postgres },
      }),
      ...(postgres ? [project('embedded', ['apps/api/src/backups/*.test.ts'])] : []),
    ],
  },
});
