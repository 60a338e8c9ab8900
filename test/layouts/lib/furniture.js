// What admins put around a list. Only the search box does anything, and only where a page wires it.
import { each } from '../../corpus/lib/page.js';

export const furnitureStyle = `<style>
  .tiles, .views, .bar { display: flex; gap: 12px; align-items: center; margin-bottom: 12px }
  .tile { flex: 1; padding: 8px 14px; border: 1px solid #e5e7eb; border-radius: 8px } .tile b { display: block; font-size: 18px }
  .views { border-bottom: 1px solid #e5e7eb } .views button { padding: 8px; border: 0; background: none; font: inherit }
  .views [aria-selected="true"] { border-bottom: 2px solid #2563eb } .bar input { width: 260px; margin-right: auto; padding: 6px }
  .pill { padding: 2px 8px; border-radius: 10px; background: #e0e7ff }
</style>`;

export const tiles = (figures) =>
  `<div class="tiles">${each(Object.entries(figures), ([label, value]) => `<div class="tile"><span>${label}</span><b>${value}</b></div>`)}</div>`;

export const tabs = (names) =>
  `<div class="views" role="tablist">${each(names, (name, index) => `<button type="button" role="tab" aria-selected="${index === 0}">${name}</button>`)}</div>`;

export const buttons = (names) => each(names, (name) => `<button type="button">${name}</button> `);

export const toolbar = (placeholder, actions) =>
  `<div class="bar"><input id="find" type="text" placeholder="${placeholder}">${buttons(actions)}</div>`;

export const countAt = ({ rows }, stage) => rows.filter((row) => row.stage === stage).length;

/** One tile for each of the first four statuses. */
export const statusTiles = (data) =>
  tiles(Object.fromEntries(data.statuses.slice(0, 4).map((status, stage) => [status, countAt(data, stage)])));
