import type { Draft } from './grid';
import { layOut, type Piece } from './layout';
import { linesOf } from './lines';
import { cellOf } from './rows';
import { around, type Group, type Run, type Sheet } from './runs';

/** An element of the file's structure, or with an `id`, the content that it holds. */
export interface Tag {
  role?: string;
  id?: string;
  children?: Tag[];
}

const HEADING = /^(H\d?|Title)$/;
const PARAGRAPH = /^(P|Caption|BlockQuote|TOCI|Note|FENote)$/;

const findAll = (tag: Tag, role: RegExp): Tag[] =>
  (tag.children ?? []).flatMap((child) => (role.test(child.role ?? '') ? child : findAll(child, role)));

/** The ids of all the content under a tag. */
export const idsIn = (tag: Tag): string[] =>
  tag.id ? [tag.id.replace(/^.*_/, '')] : (tag.children ?? []).flatMap(idsIn);

/** A table that holds another, or has one row or column, only arranges the page. */
const isDataTable = (tag: Tag): boolean =>
  tag.role === 'Table' &&
  findAll(tag, /^Table$/).length === 0 &&
  findAll(tag, /^TR$/).length > 1 &&
  findAll(tag, /^TR$/).some((row) => findAll(row, /^T[DH]$/).length > 1);

/** A page in the order, and with the headings, paragraphs and tables, that its tags give. The rest is laid out by eye. */
export function piecesOf({ runs, isMirrored }: Sheet, root: Tag | null): Piece[] {
  const unused = Map.groupBy(runs, ({ tag }) => tag);
  const pieces: Piece[] = [];
  let flow: Run[] = [];

  const layOutRuns = (some: Run[]): Piece[] =>
    [...Map.groupBy(some, ({ turn }) => turn)]
      .sort(([a], [b]) => Math.abs(a) - Math.abs(b))
      .flatMap(([, turned]) => layOut(linesOf(turned, isMirrored)));

  function take(tag: Tag): Run[] {
    return idsIn(tag).flatMap((id) => {
      const taken = unused.get(id) ?? [];
      unused.delete(id);
      return taken;
    });
  }

  function draftOf(table: Tag): Draft {
    const rows = findAll(table, /^TR$/)
      .map((row) => findAll(row, /^T[DH]$/))
      .map((tags) => ({ tags, cells: tags.map((tag) => cellOf(linesOf(take(tag), isMirrored))) }))
      // The rows that are on other pages come too, empty.
      .filter(({ cells }) => cells.some(({ lines }) => lines.length > 0));
    const body = rows.findIndex(({ tags, cells }) =>
      tags.some(({ role }, at) => role === 'TD' && cells[at]?.lines.length),
    );
    return { rows: rows.map(({ cells }) => cells), isTagged: true, headerRows: Math.max(body, 0) };
  }

  function visit(tag: Tag, outer?: Group): void {
    const role = tag.role ?? '';
    if (isDataTable(tag)) {
      const draft = draftOf(tag);
      pieces.push(...layOutRuns([...flow, ...take(tag)]), draft);
      flow = [];
    } else if (tag.id) {
      for (const run of take(tag)) flow.push(Object.assign(run, { group: outer }));
    } else {
      const isParagraph = PARAGRAPH.test(role) && outer?.role !== 'item';
      const own = HEADING.test(role) ? 'heading' : role === 'LI' ? 'item' : isParagraph ? 'text' : undefined;
      const group: Group | undefined = own ? { role: own } : outer;
      for (const child of tag.children ?? []) visit(child, group);
    }
  }

  if (root) visit(root);
  pieces.push(...layOutRuns(flow));
  // Running heads and feet have no tags.
  const rest = runs.filter(({ tag }) => unused.has(tag));
  const { top } = around(runs.filter(({ tag, turn }) => !unused.has(tag) && turn === 0));
  const isAbove = ({ bottom }: Run): boolean => bottom <= top;
  return [...layOutRuns(rest.filter(isAbove)), ...pieces, ...layOutRuns(rest.filter((run) => !isAbove(run)))];
}
