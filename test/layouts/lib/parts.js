// Small pieces for pages that draw their own frame.
import { list, pad } from '../../corpus/lib/format.mjs';
import { each } from '../../corpus/lib/page.js';

const SHAPES = {
  bell: 'M5 17h14l-2-3V9A5 5 0 0 0 7 9v5zM10 20h4',
  box: 'M4 7l8-4 8 4v10l-8 4-8-4zM4 7l8 4 8-4M12 11v10',
  chart: 'M5 20V11M12 20V4M19 20v-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'M6 9l6 6 6-6',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
  home: 'M4 11l8-7 8 7v9H4z',
  more: 'M4 12h2M11 12h2M18 12h2',
  note: 'M4 5h16v11H9l-5 4z',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  search: 'M10 4a6 6 0 1 0 .1 0M15 15l6 6',
  truck: 'M2 6h12v10H2zM14 9h5l3 4v3h-8M6 16v3M18 16v3',
  user: 'M12 4a4 4 0 1 0 .1 0M4 21a8 7 0 0 1 16 0',
};
const MENU_ICONS = ['home', 'box', 'truck', 'user', 'chart', 'note', 'print', 'edit'];

export const icon = (name, size = 16) =>
  `<svg aria-hidden="true" width="${size}" height="${size}" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" style="vertical-align:middle"><path d="${SHAPES[name]}"/></svg>`;
export const menuIcon = (index) => icon(MENU_ICONS[index % MENU_ICONS.length]);

/** Renders each name of a comma-separated list. */
export const named = (names, render) => each(list(names), render);
export const options = (names) => named(names, (name) => `<option>${name}</option>`);

/** A stand-in for a product photo, coloured by the product's name. */
export const photo = (name) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#eee"/><circle cx="4" cy="4" r="2.5" fill="hsl(${name.codePointAt(0) * 47} 35% 60%)"/></svg>`,
  )}`;

export const clock = ({ number }) => `${pad(8 + (number % 13))}:${pad((number * 17) % 60)}`;

/** Draws a page's own frame in the browser, and returns its element with the id `list`. */
export function draw(markup) {
  document.getElementById('root').innerHTML = markup;
  return document.getElementById('list');
}
