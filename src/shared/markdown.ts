import type { MarkedOptions, TokenizerExtensionFunction } from 'marked';

export const CJK = /[\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]/;

/** CommonMark sees no bold in `は**「発送済み」**です`, since it expects a space beside the punctuation. */
const boldInCjk: TokenizerExtensionFunction = function (source) {
  const [raw, text = ''] = /^\*\*(?!\s)([^*\n]+)(?<!\s)\*\*/.exec(source) ?? [];
  if (!raw || !CJK.test(source.slice(0, raw.length + 1))) return undefined;
  return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
};

/** How the model's Markdown is read, on screen and for a reply box. */
export const MARKDOWN: MarkedOptions = {
  gfm: true,
  extensions: { inline: [boldInCjk], renderers: {}, childTokens: {} },
};
