import { contains } from '../../corpus/lib/page.js';
import { mount } from './frame.js';
import { furnitureStyle } from './furniture.js';

/** Draws the frame with furniture above the list, and returns the element for the list. */
export function mountBelow(data, furniture) {
  mount(data, `${furnitureStyle}${furniture}<div id="list"></div>`);
  return document.getElementById('list');
}

/** Shows every row now, and the matching rows whenever the toolbar's search box changes. */
export function showFiltered({ rows, columns }, show) {
  const box = document.getElementById('find');
  box.addEventListener('input', () => show(rows.filter(contains(columns, box.value))));
  show(rows);
}
