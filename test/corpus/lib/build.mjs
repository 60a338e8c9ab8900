import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const html = ({ lang, title }, { head = '', body }) => `<!doctype html>
<html lang="${lang}"${lang === 'ar' ? ' dir="rtl"' : ''}>
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><link rel="icon" href="data:,">${head}</head>
<body>${body}</body>
</html>
`;
const READY = `<script>addEventListener('load', () => { document.documentElement.dataset.ready = '1'; });</script>`;

/** `import data from 'page-data'` gives a page its own rows, inside the bundle and out of the DOM. */
const pageData = (pages) => ({
  name: 'page-data',
  setup(build) {
    build.onResolve({ filter: /^page-data$/ }, ({ importer }) => ({
      path: path.parse(importer).name,
      namespace: 'page-data',
    }));
    build.onLoad({ filter: /./, namespace: 'page-data' }, ({ path: name }) => ({
      contents: JSON.stringify(pages.find((page) => page.name === name).data),
      loader: 'json',
    }));
  },
});

/** Drops web fonts that library stylesheets would fetch from a CDN. */
const withoutRemoteFonts = (css) => css.replace(/@font-face\s*\{[^}]*url\(["']?https?:[^}]*\}/g, '');

/** The files of a static page of the package in `here`, each as [name, text]. */
export async function renderStatic(here, page) {
  const { default: render } = await import(pathToFileURL(path.join(here, 'pages', `${page.name}.static.js`)).href);
  const { head, body, frames = {} } = render(page.data);
  return [
    [`${page.name}.html`, html(page, { head, body: body + READY })],
    ...Object.entries(frames).map(([file, frame]) => [file, html(page, frame)]),
  ];
}

/** Writes the pages of the package in `here`, with its own esbuild, to the folder named on the command line or dist/. */
export async function buildPages(esbuild, here, pages, options = {}) {
  const started = performance.now();
  const outDir = path.resolve(process.argv[2] ?? path.join(here, 'dist'));
  const source = (file) => path.join(here, 'pages', file);
  const write = (file, text) => writeFile(path.join(outDir, file), text);
  const writeJson = (file, value) => write(file, `${JSON.stringify(value, null, 2)}\n`);

  await mkdir(outDir, { recursive: true });
  const isStatic = (page) => existsSync(source(`${page.name}.static.js`));
  const { outputFiles } = await esbuild.build({
    entryPoints: pages
      .filter((page) => !isStatic(page))
      .map(({ name }) => [`${name}.jsx`, `${name}.js`].map(source).find((file) => existsSync(file))),
    outdir: outDir,
    write: false,
    bundle: true,
    minify: true,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [pageData(pages)],
    ...options,
    logLevel: 'error',
  });
  const bundled = new Map(outputFiles.map((file) => [path.basename(file.path), file.text]));
  for (const [file, text] of bundled) await write(file, file.endsWith('.css') ? withoutRemoteFonts(text) : text);

  for (const page of pages) {
    if (isStatic(page)) {
      for (const [file, text] of await renderStatic(here, page)) await write(file, text);
    } else {
      const head = bundled.has(`${page.name}.css`) ? `<link rel="stylesheet" href="${page.name}.css">` : '';
      await write(
        `${page.name}.html`,
        html(page, { head, body: `<div id="root"></div><script src="${page.name}.js"></script>` }),
      );
    }
  }

  const cases = pages.flatMap(({ name, cases }) =>
    cases.map(({ query, expect, tag, trap }, index) => ({
      id: `${name}-${index + 1}`,
      page: `${name}.html`,
      query,
      expect,
      tag,
      trap,
    })),
  );
  const tables = pages.flatMap(({ name, tables }) => tables.map((table) => ({ page: `${name}.html`, ...table })));
  await writeJson('cases.json', cases);
  await writeJson('tables.json', tables);
  console.log(
    `${pages.length} pages, ${cases.length} cases, ${tables.length} table questions in ${((performance.now() - started) / 1000).toFixed(1)} s`,
  );
}
