import type { Drawing, Glyph } from './drawing';
import { type Box, middle, overlap, type Run, type Sheet, wordsIn } from './runs';

const UNPRINTED = /[\s\p{Cf}]/gu;

const textOf = (glyphs: Glyph[]): string => glyphs.map((glyph) => glyph?.unicode ?? '').join('');

/**
 * Takes out text that cannot be seen, and tells whether there was any, or any that could not be found among the runs.
 * Blank text over a picture stays: it is a caption, or what text recognition read there.
 */
export function dropHidden(sheet: Sheet, { texts, pictures, shades }: Drawing): 'hidden' | 'unmatched' | undefined {
  if (!texts.some(({ isBlank }) => isBlank)) return undefined;
  const counts = texts.map(({ glyphs }) => textOf(glyphs).replace(UNPRINTED, '').length);
  const blanks = texts.flatMap(({ isBlank }, index) => Array(counts[index]).fill(isBlank));
  const grounds = [...pictures, ...shades].map(sheet.place);
  const isOnGround = (run: Run): boolean =>
    grounds.some(
      (box) => run.turn !== 0 || (overlap(box, run) > 0 && box.top < middle(run) && middle(run) < box.bottom),
    );
  // Runs and drawn text are matched by count, which text beyond the page's edge would upset.
  if (blanks.length !== sheet.runs.reduce((sum, { text }) => sum + text.replace(UNPRINTED, '').length, 0)) {
    return blanks.includes(true) && !sheet.runs.every(isOnGround) ? 'unmatched' : undefined;
  }
  let next = 0;
  let hasHidden = false;
  sheet.runs = sheet.runs.flatMap((run) => {
    const text = run.text.replace(/[^\s\p{Cf}]/gu, (character) => {
      next += character.length;
      return blanks[next - 1] ? '' : character;
    });
    if (text === run.text || isOnGround(run)) return run;
    hasHidden = true;
    return text.trim() ? { ...run, text } : [];
  });
  return hasHidden ? 'hidden' : undefined;
}

/** Marks the words that a line is drawn through. A line that runs on past the text is a border, or part of a figure. */
export function markStruck(sheet: Sheet, lines: Box[]): void {
  const isThrough = (line: Box, run: Run): boolean => {
    const height = (run.baseline - middle(line)) / run.size;
    return run.turn === 0 && height > 0.15 && height < 0.5 && overlap(line, run) > 0;
  };
  const strikes = lines.filter((line) => {
    if (line.right - line.left <= line.bottom - line.top) return false;
    const covered = sheet.runs.reduce((sum, run) => sum + (isThrough(line, run) ? overlap(line, run) : 0), 0);
    return covered > (line.right - line.left) * 0.75;
  });
  if (strikes.length === 0) return;
  sheet.runs = sheet.runs.flatMap((run) => {
    const own = strikes.filter((line) => isThrough(line, run));
    if (own.length === 0) return run;
    return wordsIn(run, sheet.isMirrored).map((word) => ({
      ...word,
      isStruck: own.some((line) => overlap(line, word) > (word.right - word.left) / 2),
    }));
  });
}
