// Rows of plain elements. Where figures of one form keep coming in the same setting, what stands around each is a row.
import { fold } from '../lexicon/fold';
import { idsIn } from '../lexicon/kinds';
import { hasDigit } from '../lexicon/unicode';
import { DOCUMENT_WORD, ORDER_WORD } from '../lexicon/words';
import { apply } from '../recipe/apply';
import { isUnnamed } from '../recipe/header';
import { areMostlyDistinct, idAmong, namesOrderNumber, namesOtherNumber, weigh } from '../recipe/ids';
import { commonest, type List, sampleOf, spreadOf } from '../recipe/list';
import { isAmount } from '../recipe/order';
import { bandsOf, idFormOf, longIdIn } from '../recipe/repeats';
import type { Recipe } from '../recipe/schema';
import { blockOf, exactPathFrom, pathFrom, pathOf, select } from '../recipe/select';
import { type Box, commonAncestor, placeOf, signatureOf } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import type { Work } from '../view/slices';

const WEIGHTS = { orderWord: 4, hash: 2, isNumber: 1, otherNumber: -2 };
const FEWEST_VALUES = 3;
const MOST_ANCHORS = 200;
const MOST_RUNS_TRIED = 12;
const PIECES_BETWEEN_PAUSES = 100;
const LEVELS_AROUND_CELLS = 4;
const WIDEST_CELL_SHARE = 0.95;
const CELLS_PER_ANCHOR = 10;
const CELLS_PER_PLAIN_CELL = 3;
const SHARE_JOINED = 0.8;
const MOST_MENTIONS_OF_A_LISTED_ID = 2;
const SHARE_READ = 0.6;
const MOST_ROWS_BY_CHANCE = 4;
const LARGEST_SHARE_AT_ONE_PLACE = 0.6;
const MOST_PLACES = 5;
const COLUMN_STEP_PX = 40;
const ROWS_MEASURED = 3;

export interface Anchor {
  piece: Piece;
  /** The words before it, folded. */
  lead: string;
  id?: string;
  /** The text before it. */
  above?: string;
}

export interface Proposal {
  recipe: Recipe;
  scope: Box;
  rows: Box[];
}

/** The widest boxes that each hold one of the anchors. A tile that is alone in its group is no wider than the rest. */
function rowsAround(anchors: Anchor[]): Box[] {
  const boxes = [...new Set(anchors.map(({ piece }) => piece.box))];
  const holders = new Map<Box, number>();
  for (const box of boxes) for (const each of box.lineage) holders.set(each, (holders.get(each) ?? 0) + 1);
  const widest = boxes.flatMap((box) => box.lineage.findLast((each) => holders.get(each) === 1) ?? []);
  const full = sampleOf(widest.toSorted((a, b) => b.depth - a.depth)).find(
    (box) => piecesOf(box).length >= FEWEST_VALUES,
  );
  const depth = Math.max(full?.depth ?? 0, commonest(widest.map((box) => box.depth)) ?? 0);
  return [...new Set(boxes.flatMap((box) => box.lineage[box.depth - depth] ?? []))];
}

/**
 * The cells of a flat grid, or the lines of a frozen pane, have the rest of their row beside them (blueprint-table).
 */
function withCellsBeside(rows: Box[]): Proposal | undefined {
  const [first] = rows as [Box];
  const recipe = { kind: 'list', rows: `${pathOf(first.parent as Box)} > *`.trim(), cells: true } as const;
  const around = first.lineage[LEVELS_AROUND_CELLS] ?? (first.lineage.at(-1) as Box);
  if (first.display === 'inline' || placeOf(first).width > placeOf(around).width * WIDEST_CELL_SHARE) return undefined;
  const all = select(recipe.rows, around).slice(0, MOST_ANCHORS * CELLS_PER_ANCHOR);
  if (all.length < rows.length * 2) return undefined;
  const own = new Set(rows);
  const bands = bandsOf(all).filter((band) => band.some((box) => own.has(box)));
  const isOneRow = (band: Box[]): boolean =>
    band.every(({ parent }) => parent === band[0]?.parent)
      ? band.length >= FEWEST_VALUES &&
        band.filter((box) => piecesOf(box).length < 2).length >= band.length / CELLS_PER_PLAIN_CELL
      : band.filter((box) => own.has(box)).length === 1 || band.every((box) => piecesOf(box).length < FEWEST_VALUES);
  const joined = bands.filter(isOneRow);
  return joined.length >= Math.max(2, bands.length * SHARE_JOINED)
    ? { recipe, rows: joined.flat(), scope: joined.flat().reduce(commonAncestor) }
    : undefined;
}

/** `isExact` pins the number to its very place, for rows that have others of its form. */
export function proposalFor(anchors: Anchor[], isExact: boolean): Proposal | undefined {
  // A long run's start shows what its rows are like, and its end how far they go.
  const rows = rowsAround(anchors.filter((_, at) => at < MOST_ANCHORS || at >= anchors.length - MOST_ANCHORS));
  const [first, second] = rows;
  const anchor = anchors.find(({ piece }) => first && piece.box.isIn(first));
  if (!first?.parent || !second || !anchor) return undefined;
  const block = blockOf(anchor.piece.box);
  const id = anchor.id && block.depth > first.depth ? (isExact ? exactPathFrom : pathFrom)(first, block) : undefined;
  return (
    withCellsBeside(rows) ?? {
      recipe: { kind: 'list', rows: pathOf(first), ...(id && { id }) },
      rows,
      scope: rows.reduce(commonAncestor),
    }
  );
}

/** Those of one form, with the same words before them, in the same setting. The longest runs come first. */
function* runsAmong(pieces: Piece[]): Work<Anchor[][]> {
  const runs = new Map<string, Anchor[]>();
  for (const [at, piece] of pieces.entries()) {
    if (at % PIECES_BETWEEN_PAUSES === 0) yield;
    if (!hasDigit(piece.text)) continue;
    const [id, block] = [longIdIn(piece.text), blockOf(piece.box)];
    if (!id && !isAmount(piece)) continue;
    const lead = id ? (fold(piece.text).split(id)[0]?.replace(/\d.*/, '') ?? '') : '';
    const setting = `${id ? idFormOf(id) : ''} ${lead} ${pathOf(block)} ${signatureOf(block)}`;
    const anchor = { piece, id, lead, above: pieces[at - 1]?.text };
    if (!runs.get(setting)?.push(anchor)) runs.set(setting, [anchor]);
  }
  // One order's page may give its number in two sections that are built alike, but then it has it in its title too.
  const isOfOneOrder = ([first, second, more]: Anchor[], id = first?.id): boolean =>
    id !== undefined &&
    !more &&
    second?.id === id &&
    pieces.filter(({ text }) => fold(text).includes(id.replace('#', ''))).length > MOST_MENTIONS_OF_A_LISTED_ID;
  return [...runs.values()].filter((run) => run.length > 1 && !isOfOneOrder(run)).sort((a, b) => b.length - a.length);
}

function scoreOf(run: Anchor[]): number {
  const [{ piece, id, lead }] = run as [Anchor];
  const before = new Set(sampleOf(run).map(({ above }) => above));
  const words = lead || (before.size === 1 ? fold([...before][0] ?? '') : '');
  const otherNumber = id !== undefined && namesOtherNumber(words);
  const evidence = {
    orderWord: id !== undefined && !otherNumber && (ORDER_WORD.test(words) || DOCUMENT_WORD.test(words)),
    hash: id?.startsWith('#') && !otherNumber,
    isNumber: id !== undefined && (lead !== '' || idsIn(piece.text)[0] === fold(piece.text) || /^\D/.test(id)),
    otherNumber,
  };
  return weigh(evidence, WEIGHTS);
}

/** Rows count when they stand under a header, or are built alike around a number each (smartstore-order). */
function isConvincing(list: List, { rows, recipe }: Proposal): boolean {
  if (list.rows.length < 2 || (!recipe.cells && list.rows.length < rows.length * SHARE_READ)) return false;
  if (list.headings?.some((label) => !isUnnamed(label))) return true;
  // The sections of one order's page are built alike too, but each has its number under another label.
  const numbered = spreadOf(list.rows).filter((row) => idAmong(row.fields(), list.idColumns));
  const builds = sampleOf(list.rows).map(
    ({ boxes }) => new Set(boxes.flatMap((box) => piecesOf(box).map((piece) => pathFrom(box, piece.box)))),
  );
  const alike = builds
    .slice(1)
    .filter(
      (build, at) =>
        build.intersection(builds[at] as Set<string>).size > Math.min(build.size, builds[at]?.size ?? 0) / 2,
    );
  return (
    numbered.length > 1 &&
    list.columns.length > 1 &&
    (list.rows.length > MOST_ROWS_BY_CHANCE || alike.length >= (builds.length - 1) / 2)
  );
}

interface Candidate extends Proposal {
  score: number;
  /** How many texts its rows hold. */
  covered: number;
}

/** An order's number and a postcode may have one form and one setting, but not one place. */
function atOnePlace(run: Anchor[]): Anchor[][] {
  const byPlace = Map.groupBy(run, ({ piece, id }) => {
    const block = blockOf(piece.box);
    return `${id?.length} ${Math.round(placeOf(block).left)} ${block.parent?.children.indexOf(block)}`;
  });
  return [...byPlace.values()].filter(
    ({ length }) =>
      length > 1 && length <= run.length * LARGEST_SHARE_AT_ONE_PLACE && length >= run.length / MOST_PLACES,
  );
}

function candidateOf(run: Anchor[], isExact: boolean, known: Candidate[]): Candidate | undefined {
  const [{ id }] = run as [Anchor];
  const score = scoreOf(run);
  const ids = run.map((anchor) => anchor.id);
  if (id && !areMostlyDistinct(ids, score > WEIGHTS.hash)) return undefined;
  const isInRows = ({ rows, score: other }: Candidate): boolean =>
    other > score && run.length <= rows.length && rows.some((row) => run[0]?.piece.box.isIn(row));
  const proposal = score < WEIGHTS.isNumber && known.some(isInRows) ? undefined : proposalFor(run, isExact);
  if (!proposal) return undefined;
  const sample = sampleOf(proposal.rows);
  const values = sample.flatMap(piecesOf).length / sample.length;
  const leads = sample.every((row) => run.some(({ piece }) => id && piece.text === piecesOf(row)[0]?.text));
  const isOneLine = leads && sample.every((row) => / [·•|–—-] |, /.test(piecesOf(row)[0]?.text ?? ''));
  // What has no number that could be an order's makes a list only under a header, and so stands in columns.
  const isInColumns = (row: Box): boolean =>
    new Set(piecesOf(row).map(({ box }) => Math.round(placeOf(blockOf(box)).left / COLUMN_STEP_PX))).size >=
    FEWEST_VALUES;
  const isEnough =
    values >= (isOneLine ? 1 : leads ? 2 : FEWEST_VALUES - 0.5) &&
    ((id && score >= 0) || sample.slice(0, ROWS_MEASURED).some(isInColumns));
  return proposal.recipe.cells || isEnough
    ? {
        ...proposal,
        score,
        covered: values * Math.max(proposal.rows.length, run.length > MOST_ANCHORS * 2 ? run.length : 0),
      }
    : undefined;
}

/** The lists among `pieces`, which stand outside `tables`. */
export function* proposeRows(pieces: Piece[], tables: List[]): Work<List[]> {
  const runs = yield* runsAmong(pieces);
  const candidates: Candidate[] = [];
  for (const run of runs.slice(0, MOST_RUNS_TRIED * 2)) {
    const whole = candidateOf(run, false, candidates);
    candidates.push(
      ...(whole
        ? [whole]
        : atOnePlace(run.slice(0, MOST_ANCHORS)).flatMap((part) => candidateOf(part, true, candidates) ?? [])),
    );
    yield;
  }
  const lists: List[] = [];
  const taken = new Set<Box>();
  const around = new Set<Box>();
  const rank = ({ score }: { score: number }): number =>
    Math.sign(score) + Number(score >= WEIGHTS.hash + WEIGHTS.isNumber);
  candidates.sort(
    (a, b) =>
      Math.max(rank(b), 1) - Math.max(rank(a), 1) ||
      Math.round(Math.log2(b.covered / a.covered) * 2) ||
      b.score - a.score,
  );
  for (const proposal of candidates.slice(0, MOST_RUNS_TRIED)) {
    const { rows, recipe, scope, score } = proposal;
    if (rows.some((row) => around.has(row) || row.lineage.some((box) => taken.has(box)))) continue;
    // A numbered heading over a table of orders is no order.
    const holdsOrders = ({ claimed: [box], idColumns: [label] }: List): boolean =>
      label !== undefined && (namesOrderNumber(label) || score < WEIGHTS.hash) && rows.some((row) => box?.isIn(row));
    const list = tables.some(holdsOrders) ? undefined : apply(recipe, scope);
    yield;
    if (!list || !isConvincing(list, proposal)) continue;
    lists.push(list);
    for (const row of list.rows.flatMap(({ boxes }) => boxes)) {
      taken.add(row);
      for (let box = row.parent; box && !around.has(box); box = box.parent) around.add(box);
    }
  }
  return lists;
}
