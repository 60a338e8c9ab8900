import { type Box, findBoxes, holdsMoreThan, isGrid, isRow } from '../view/box';
import { format } from './lines';
import { PageReader } from './reader';

const MOST_ELEMENTS_AROUND = 60;
const MOST_ELEMENTS_IN_A_LABEL = 3;

/** A part of the page as `read_page` gives it, but with no refs. */
export function regionText(region: Box, skipped?: Set<Box>, marksKinds = true): string {
  return format(new PageReader({ skipped, marksKinds, isRegion: true }).read(region)).toWellFormed();
}

/** As much around a box as a glance takes in, after the header or label that says what it is. Masking goes by that. */
export function textAround(box: Box): string {
  const around = box.lineage.findLast((each) => !holdsMoreThan(each, MOST_ELEMENTS_AROUND)) ?? box;
  const grid = around.parent?.lineage.find(isGrid);
  const [header] = grid ? findBoxes(grid, isRow) : [];
  const before = around.lineage
    .map((each) => each.parent?.children[each.parent.children.indexOf(each) - 1])
    .find(Boolean);
  const lead = header ?? before;
  const isShort = lead && lead !== around && (header || !holdsMoreThan(lead, MOST_ELEMENTS_IN_A_LABEL));
  const reader = new PageReader({ marksKinds: true, isRegion: true });
  return format([...(isShort ? reader.read(lead) : []), ...reader.read(around)]).toWellFormed();
}
