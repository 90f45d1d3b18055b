import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', '{test,examples,bench}/**/*.test.ts'],
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages load natively, as they do for users and in worker threads.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
