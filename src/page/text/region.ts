import { type Box, holdsMoreThan } from '../view/box';
import { format } from './lines';
import { PageReader } from './reader';

const MOST_ELEMENTS_AROUND = 60;

/** A part of the page as `read_page` gives it, but with no refs. */
export function regionText(region: Box, skipped?: Set<Box>, marksKinds = true): string {
  return format(new PageReader({ skipped, marksKinds }).read(region)).toWellFormed();
}

/** As much around a box as a glance takes in. */
export function textAround(box: Box): string {
  return regionText(box.lineage.findLast((each) => !holdsMoreThan(each, MOST_ELEMENTS_AROUND)) ?? box);
}
