import { Marked } from 'marked';
import type { Contents } from './blocks';
import { readMarkup } from './html';
import { placeholderKeeper } from './placeholders';

export function readMarkdown(source: string): Contents {
  const keepPlaceholders = placeholderKeeper(source);
  const markdown = new Marked({
    renderer: { html: ({ text }) => keepPlaceholders(text) },
    // A footnote of one word would pass for a link's definition, and vanish.
    tokenizer: { def: (rest) => (rest.startsWith('[^') ? undefined : false) },
  });
  return readMarkup(markdown.parse(source, { async: false }));
}
