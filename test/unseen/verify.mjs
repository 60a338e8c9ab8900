// Usage: node verify.mjs [builtDir] [--shots dir] [--only name,name]
// Checks these pages in plain Chromium, without the extension. Needs the corpus's packages.
import { verifyPages } from '../corpus/lib/verify.mjs';
import { pages } from './specs.mjs';

await verifyPages(import.meta.dirname, pages);
