// Usage: node build.mjs [outDir]
import * as esbuild from 'esbuild';
import { buildPages } from '../corpus/lib/build.mjs';
import { loadPages } from './specs.mjs';

await buildPages(esbuild, import.meta.dirname, await loadPages(), {
  // The build of Vue that compiles templates in the browser.
  alias: { vue: 'vue/dist/vue.esm-bundler.js' },
  define: { 'process.env.NODE_ENV': '"production"', 'process.env': '{}' },
  loader: {
    '.woff': 'dataurl',
    '.woff2': 'dataurl',
    '.ttf': 'dataurl',
    '.svg': 'dataurl',
    '.png': 'dataurl',
    '.eot': 'empty',
  },
});
