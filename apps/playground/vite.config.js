import { DEMONSTRATION, runStudy } from '@afml/study';
import { defineConfig } from 'vite';

/** Runs the example while the site is built, so that the first screen has a verdict before any worker has started. */
const example = {
  name: 'example',
  resolveId: (id) => (id === 'virtual:example' ? `\0${id}` : undefined),
  async load(id) {
    if (id !== '\0virtual:example') return undefined;
    const { result } = await runStudy({ data: DEMONSTRATION });
    return `export default JSON.parse(${JSON.stringify(JSON.stringify({ market: DEMONSTRATION.synthetic, result }))});`;
  },
};

// The example takes a moment, and one package loads lazily what another needs at once. Neither is a fault here.
const rolldownOptions = { checks: { pluginTimings: false, ineffectiveDynamicImport: false } };

export default defineConfig({
  base: './',
  plugins: [example],
  worker: { format: 'es', rolldownOptions },
  build: { target: 'es2023', rolldownOptions, chunkSizeWarningLimit: 2000, license: { fileName: 'licenses.md' } },
});
