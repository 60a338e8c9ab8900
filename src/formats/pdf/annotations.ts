import { oneLine } from '../blocks';
import { tick } from '../marks';
import { visualOrder } from './bidi';
import { type Box, middle, onBaseline, overlap, type Run, type Sheet, wordsIn } from './runs';
import { markStruck } from './struck';

/** The parts of pdf.js's annotations that are read. */
export interface Annotation {
  id: string;
  subtype: string;
  rect: number[];
  fieldValue?: string | string[] | null;
  checkBox?: boolean;
  radioButton?: boolean;
  pushButton?: boolean;
  password?: boolean;
  hidden?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
  /** What it draws, which is its value as formatted. */
  textContent?: string[];
  quadPoints?: Float32Array;
}

function shownBy(field: Annotation): string {
  const { fieldValue, options } = field;
  if (field.subtype === 'FreeText') return field.textContent?.join(' ') ?? field.contentsObj?.str ?? '';
  if (field.subtype !== 'Widget' || field.pushButton || field.password || field.hidden) return '';
  if (field.checkBox) return tick(Boolean(fieldValue) && fieldValue !== 'Off' && fieldValue === field.exportValue);
  if (field.radioButton) return tick(Boolean(fieldValue) && fieldValue === field.buttonValue);
  const values = [fieldValue ?? []].flat();
  return values
    .map((value) => options?.find((option) => option.exportValue === value)?.displayValue ?? value)
    .join(', ');
}

const isAbreast = (run: Run, box: Box): boolean => box.top - 2 < middle(run) && middle(run) < box.bottom + 2;

/** A field's label is the nearest text before or above it. A tick's may follow it. */
function labelOf(box: Box, runs: Run[], isTick: boolean): Run | undefined {
  const distance = (run: Run): number => {
    const apart = Math.max(0, -overlap(run, box));
    if (isAbreast(run, box)) return run.left < box.right || isTick ? apart / 10 : apart + 100;
    return 4 + apart * 3 + (run.top < box.top ? Math.max(0, box.top - run.bottom) * 2 : run.top - box.bottom + 100);
  };
  return runs.reduce<Run | undefined>((best, run) => (best && distance(best) <= distance(run) ? best : run), undefined);
}

/** Puts what was filled in, typed on or struck out among the page's own text. `tagged` are the ids that tags place. */
export function annotate(sheet: Sheet, annotations: Annotation[], tagged: Set<string>): void {
  const strikes = annotations.flatMap(({ subtype, quadPoints = [] }) =>
    Array.from({ length: subtype === 'StrikeOut' ? quadPoints.length / 8 : 0 }, (_, quad) =>
      sheet.place([0, 1, 6, 7].map((at) => quadPoints[quad * 8 + at] as number)),
    ),
  );
  const fields = annotations
    .map((field) => ({ field, text: oneLine(shownBy(field)), box: sheet.place(field.rect) }))
    .filter(({ text }) => text)
    .sort((a, b) => a.box.top - b.box.top);
  const covers = (box: Box, run: Run): boolean => isAbreast(run, box) && overlap(box, run) > (run.right - run.left) / 2;
  markStruck(sheet, strikes);
  const runs = sheet.runs
    .flatMap((run) =>
      fields.some(({ box }) => isAbreast(run, box) && overlap(box, run) > 2) ? wordsIn(run, sheet.isMirrored) : run,
    )
    // The blank or the box that a field is drawn over.
    .filter((run) => !(/^(_+|[☐□❑\p{Co}])$/u.test(run.text) && fields.some(({ box }) => covers(box, run))));

  for (const { field, text, box } of fields) {
    const label = labelOf(box, runs, Boolean(field.checkBox || field.radioButton));
    const size = label?.size ?? 10;
    const isOnItsLine = label && isAbreast(label, box) && overlap(label, box) < size;
    const left = box.left + size / 4;
    const isInSentence = runs.some((run) => isAbreast(run, box) && Math.abs(run.left - box.right) < size);
    runs.splice(label ? runs.indexOf(label) + 1 : runs.length, 0, {
      text: visualOrder(text, sheet.isMirrored ? 'rtl' : 'ltr'),
      left,
      right: Math.max(
        left + 1,
        Math.min(box.right - size / 4, isInSentence ? Infinity : left + (text.length * size) / 2),
      ),
      ...onBaseline(isOnItsLine ? label.baseline : Math.max(box.top, label?.bottom ?? box.top) + size, size),
      turn: 0,
      tag: tagged.has(field.id) ? field.id : label?.tag,
    });
  }
  sheet.runs = runs;
}
