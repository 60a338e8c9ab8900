import { Marked } from 'marked';
import type { Contents } from './blocks';
import { readHtml } from './html';

const markdown = new Marked({
  // A footnote of one word would pass for a link's definition, and vanish.
  tokenizer: { def: (source) => (source.startsWith('[^') ? undefined : false) },
});

export const readMarkdown = (text: string): Contents => readHtml(markdown.parse(text, { async: false }));
