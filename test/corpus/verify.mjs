// Usage: node verify.mjs [builtDir] [--shots dir] [--only name,name]
// Checks the corpus itself in Chromium: clean load, honest tags, and expectations that match what is displayed.
import { verifyPages } from './lib/verify.mjs';
import { pages } from './specs.mjs';

await verifyPages(import.meta.dirname, pages);
