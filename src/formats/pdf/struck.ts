import { type Box, middle, overlap, type Run, type Sheet, wordsIn } from './runs';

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
