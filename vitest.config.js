import { availableParallelism } from 'node:os';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const project = (name, include, options = {}) => ({ extends: true, test: { name, include, ...options } });

// When a PostgreSQL server is named, the API's tests run on it, and those of what is stored run on both databases.
const postgres = process.env.BENCHROOM_TEST_POSTGRES;
const STORING = ['accounts', 'backups', 'benches', 'history', 'marks', 'people', 'records', 'storage'];

export default defineConfig({
  ssr: {
    resolve: { conditions: ['@benchroom/source', ...defaultServerConditions.filter((name) => name !== 'module')] },
  },
  test: {
    // Each worker may hold a database and a browser, and spends a third of its time waiting for them.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    // Loading the server or the emulator anew for each file would take longer than most tests.
    isolate: false,
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
    projects: [
      project('unit', [
        'packages/*/src/**/*.test.ts',
        'apps/{cli,web}/src/**/*.test.ts',
        'tests/*.test.ts',
        'tests/{faults,fuzz}/*.test.ts',
      ]),
      project('api', [postgres ? `apps/api/src/{${STORING}}/**/*.test.ts` : 'apps/api/src/**/*.test.ts']),
      ...(postgres
        ? [
            project('api-postgres', ['apps/api/src/**/*.test.ts'], {
              provide: { postgres },
              exclude: ['**/storage/**', '**/code-document.test.ts'],
            }),
          ]
        : []),
      project('browser', ['tests/browser/**/*.test.ts'], { testTimeout: 240_000 }),
    ],
  },
});
