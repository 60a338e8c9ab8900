// Each page sets `window.model`, which reads the text from the editor's own state rather than from the DOM.
import { readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as esbuild from 'esbuild';

const pages = path.join(import.meta.dirname, 'pages');
const outdir = path.join(import.meta.dirname, 'dist');
const files = await readdir(pages);

await esbuild.build({
  entryPoints: files.map((file) => path.join(pages, file)),
  outdir,
  bundle: true,
  minify: true,
  jsx: 'automatic',
  // The project's own tsconfig would compile JSX for Preact.
  tsconfigRaw: {},
  define: { 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
  loader: { '.svg': 'text' },
  logLevel: 'error',
});

for (const { name } of files.map((file) => path.parse(file))) {
  await writeFile(
    path.join(outdir, `${name}.html`),
    `<!doctype html>
<html lang="en">
<meta charset="utf-8"><title>${name}</title><link rel="icon" href="data:,">
<style>[contenteditable] { white-space: pre-wrap; min-height: 6em } .ck-body-wrapper, .ck-voice-label { display: none }</style>
<h1>Ticket</h1><div id="root"></div><script src="${name}.js"></script>
</html>
`,
  );
}
