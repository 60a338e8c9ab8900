// Usage: node build.mjs [outDir]
import * as esbuild from 'esbuild';
import { buildPages } from '../corpus/lib/build.mjs';
import { pages } from './specs.mjs';

await buildPages(esbuild, import.meta.dirname, pages, {
  // The build of Vue that compiles templates in the browser.
  alias: { vue: 'vue/dist/vue.esm-bundler.js' },
  loader: { '.woff2': 'dataurl' },
});
