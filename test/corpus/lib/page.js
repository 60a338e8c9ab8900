// Utilities for page sources; they run both at build time and in the browser.
export const each = (items, render) => items.map(render).join('');

/** Rows in display order, with the stale ones (marked `hidden`) placed before the row they belong to. */
export const withStale = ({ rows, stale }) =>
  rows.flatMap((row, index) => [
    ...stale.filter((old) => old.before === index).map((old) => ({ ...old, hidden: true })),
    row,
  ]);

/** Marks the page ready once `rendered()` holds and the layout has had time to settle. */
export function readyWhen(rendered) {
  const test = typeof rendered === 'string' ? () => document.querySelector(rendered) : rendered;
  const poll = () =>
    test() ? setTimeout(() => (document.documentElement.dataset.ready = '1'), 250) : setTimeout(poll, 20);
  poll();
}

/** True when any of the row's shown fields contains the text. */
export const contains = (columns, text) => (row) =>
  columns.some(({ field }) => row[field].toLowerCase().includes(text.trim().toLowerCase()));
