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

export default defineConfig({
  base: './',
  plugins: [example],
  worker: { format: 'es' },
  build: { target: 'es2023', chunkSizeWarningLimit: 2000, license: { fileName: 'licenses.md' } },
});
