/** Text under one heading, on one page or in one row. Each line is a paragraph, a list item or a table row. */
export interface Section {
  heading?: string;
  page?: number;
  text: string;
}

/** A section, or part of one, short enough to rank and quote. */
export type Passage = Section;

export const PASSAGE_LENGTH = 1000;
const HEADING_LENGTH = 160;
const BREAKS = [/^.*\n/s, /^.*(?:[.!?؟।] |[。！？])/s, /^.* /s];

/** The longest start of a text that fits, ending with a line if it can, else a sentence, else a word. */
function fittingStart(text: string): string {
  if (text.length <= PASSAGE_LENGTH) return text;
  const room = text.slice(0, PASSAGE_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
  const starts = BREAKS.map((pattern) => pattern.exec(room)?.[0] ?? '');
  return starts.find((start) => start.length > PASSAGE_LENGTH / 3) ?? room;
}

export function passagesOf(sections: Section[]): Passage[] {
  const passages: Passage[] = [];
  for (const { heading: whole = '', page, text } of sections) {
    const heading = whole.slice(0, HEADING_LENGTH).toWellFormed();
    // A heading with nothing under it, or one that had to be cut, is text that can still be found.
    const lines = (heading === whole && text.trim() ? text : `${whole}\n${text}`).toWellFormed().split(/[\r\n]+/);
    const body = lines
      .map((line) => line.replace(/\s+/g, ' ').trim())
      .filter(Boolean)
      .join('\n');
    for (let start = 0; start < body.length; ) {
      const part = fittingStart(body.slice(start, start + PASSAGE_LENGTH + 1));
      start += part.length;
      if (part.trim()) passages.push({ ...(heading && { heading }), ...(page && { page }), text: part.trim() });
    }
  }
  return passages;
}

/** Splits text at its "# Heading" lines. A heading straight above another is joined to it. */
export function sectionsOf(text: string): Section[] {
  const [opening = '', ...rest] = text.split(/^#{1,6} +(.+)$/m);
  const sections: Section[] = [{ text: opening }];
  let above = '';
  for (let index = 0; index < rest.length; index += 2) {
    const [heading, body = ''] = [above + rest[index]?.trim(), rest[index + 1]];
    const isJoined = !body.trim() && index + 2 < rest.length && heading.length < HEADING_LENGTH / 2;
    above = isJoined ? `${heading} › ` : '';
    if (!isJoined) sections.push({ heading, text: body });
  }
  return sections;
}
