// Usage: node build.mjs [outDir]
import * as esbuild from 'esbuild';
import { buildPages } from './lib/build.mjs';
import { pages } from './specs.mjs';

await buildPages(esbuild, import.meta.dirname, pages);
