import { labelledInPage } from '../../agent/masking/page-text';
import type { Labelled } from '../../agent/tool';
import { clip } from '../../shared/text';
import type { PageText } from '../page-text';
import type { Rest } from './settle';

const ADDED_LIMIT = 4000;
const REMOVED_LIMIT = 800;

export interface Changes {
  url?: string;
  title?: string;
  appeared?: string;
  disappeared?: string;
  more?: string;
  note?: string;
  /** The site whose grant would let the page be read again. */
  grants?: string[];
  /** For masking: a line that changed has lost its heading or its table's header. */
  labelled?: Labelled[];
}

/** A line that only has new refs has not changed. */
function keyOf(line: string): string {
  return line.replace(/\]\([a-z]+\d+/g, '](');
}

function linesOnlyIn(text: string, other: string): string {
  const spare = new Map<string, number>();
  for (const key of other.split('\n').map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  const isOwn = (line: string): boolean => {
    const left = spare.get(keyOf(line)) ?? 0;
    spare.set(keyOf(line), left - 1);
    return left <= 0;
  };
  return text.split('\n').filter(isOwn).join('\n');
}

/** Without the site's heading and menus. Further down, a line that both pages have may be a fact, such as the same email. */
function pastSharedTop(text: string, other: string): string {
  const [lines, others] = [text.split('\n'), other.split('\n').map(keyOf)];
  const first = lines.findIndex((line, at) => keyOf(line) !== others[at]);
  return first < 0 ? '' : lines.slice(first).join('\n');
}

export function changesBetween(before: PageText, { after, ...rest }: Rest): Changes {
  const labelled = [before, after ?? []].flat().flatMap(({ text }) => labelledInPage(text));
  if (!after) return { ...rest, labelled };
  const hasMoved = before.url !== after.url;
  const added = (hasMoved ? pastSharedTop : linesOnlyIn)(after.text, before.text);
  const removed = hasMoved ? '' : linesOnlyIn(before.text, after.text);
  const changes = {
    ...(hasMoved && { url: after.url }),
    ...(before.title !== after.title && { title: after.title }),
    ...(added && { appeared: clip(added, ADDED_LIMIT) }),
    ...(removed && { disappeared: clip(removed, REMOVED_LIMIT) }),
    ...(added.length > ADDED_LIMIT && { more: 'More appeared than is shown; read_page has it all.' }),
    ...rest,
  };
  if (Object.keys(changes).length > 0) return { ...changes, labelled };
  return { note: 'The text of the page has not changed so far.', labelled };
}
