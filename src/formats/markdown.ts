import { Marked } from 'marked';
import type { Contents } from './blocks';
import { readMarkup } from './html';
import { placeholderKeeper } from './placeholders';

/** As markup, the stars of 30*20*10 would vanish and leave one figure, and 5~10 would begin struck text. */
const unlessBetweenFigures = (rest: string, _masked: string, before = ''): undefined | false =>
  /[\p{L}\d]/u.test(before) && /^[*~][\d\p{Sc}]/u.test(rest) ? undefined : false;

export function readMarkdown(source: string): Contents {
  const keepPlaceholders = placeholderKeeper(source);
  const markdown = new Marked({
    renderer: { html: ({ text }) => keepPlaceholders(text) },
    tokenizer: {
      // A footnote of one word would pass for a link's definition, and vanish.
      def: (rest) => (rest.startsWith('[^') ? undefined : false),
      emStrong: unlessBetweenFigures,
      del: unlessBetweenFigures,
    },
  });
  return readMarkup(markdown.parse(source, { async: false }));
}
