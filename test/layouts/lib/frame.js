// A small admin frame with no library behind it, so that each page's own library is the only one that styles it.
import { each } from '../../corpus/lib/page.js';

export const frameStyle = `<style>
  body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #1f2937 }
  .top { display: flex; gap: 24px; align-items: center; height: 48px; padding: 0 20px; background: #1e293b; color: #fff }
  .top nav { display: flex; gap: 18px } .top a { color: #cbd5e1; text-decoration: none }
  .work { padding: 16px 20px } .work > h1 { font-size: 22px; line-height: 1.3; margin: 0 0 12px }
</style>`;

/** The title reads "Heading · Brand". */
export const frame = ({ title, nav }, content = '') => `
  <header class="top"><b>${title.split(' · ')[1]}</b><nav>${each(nav, (item) => `<a href="#">${item}</a>`)}</nav></header>
  <main class="work"><h1>${title.split(' · ')[0]}</h1><div id="app">${content}</div></main>`;

/** Draws the frame in the browser, and returns the element for the list. */
export function mount(data, content) {
  document.head.insertAdjacentHTML('beforeend', frameStyle);
  document.getElementById('root').innerHTML = frame(data, content);
  return document.getElementById('app');
}
