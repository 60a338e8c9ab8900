import { readdirSync } from 'node:fs';

const files = readdirSync(new URL('pages', import.meta.url));

/** Taken from the pages' sources, so that a page with no questions is an error. */
export const names = [...new Set(files.map((file) => file.split('.')[0]))].filter(Boolean).sort();

/** A static page needs no library, and so no install. */
export const isStatic = (name) => files.includes(`${name}.static.js`);

/** The data and questions of the pages with these names. */
export const loadPages = (chosen = names) =>
  Promise.all(chosen.map(async (name) => (await import(`./pages/${name}.questions.mjs`)).default));
