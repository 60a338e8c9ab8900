// Usage: node verify.mjs [builtDir] [--shots dir] [--only name,name]
// Checks these pages in plain Chromium, without the extension. Needs the corpus's packages.
import { verifyPages } from '../corpus/lib/verify.mjs';
import { verifyByWheel } from './lib/wheel.mjs';
import { loadPages } from './specs.mjs';

const pages = await loadPages();
// The corpus's check sets scrollTop, which does not move a list that only answers to the wheel.
const atLoad = (page) => ({ ...page, cases: page.cases.filter(({ tag }) => tag === 'visible') });
await verifyPages(
  import.meta.dirname,
  pages.map((page) => (page.wheel ? atLoad(page) : page)),
);
await verifyByWheel(
  import.meta.dirname,
  pages.filter((page) => page.wheel),
);
