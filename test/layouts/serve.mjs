import { renderStatic } from '../corpus/lib/build.mjs';

/** Serves static pages from memory, with nothing installed or built. Returns their origin. */
export async function serveStatic(app, pages) {
  const files = await Promise.all(pages.map((page) => renderStatic(import.meta.dirname, page)));
  return app.serveHtml(
    'static.layouts.test',
    Object.fromEntries(files.flat().map(([file, text]) => [`/${file}`, text])),
  );
}
