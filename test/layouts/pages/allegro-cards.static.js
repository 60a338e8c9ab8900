import { each } from '../../corpus/lib/page.js';
import { clock, icon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 'Open Sans', sans-serif; color: #222; background: #eceff1 } a, button { color: #00a790; text-decoration: none } button { border: 0; background: none; font: inherit }
  .m7er { display: flex } .mzmg { align-items: center } .mg9e { gap: 16px } .mj7a { flex: 1 } .mp4t { padding: 8px 16px } .msts { background: #fff } .mryx { margin-bottom: 12px }
  .mgn2 { font-size: 12px; color: #767676 } .mgmw { font-weight: 700 } .m9qz { border-bottom: 1px solid #ddd } .mp0t { letter-spacing: 1px; text-transform: uppercase }
  ._f3a1 { width: 200px } ._f3a1 label { display: block; padding: 4px 0 } ._c81d { font-size: 24px; color: #ff5a00 } ._77b0 { padding: 2px 8px; border-radius: 2px; background: #e0f4f1 } input[type=search] { padding: 8px }
</style>`;
const fact = (label, value) => `<div><div class="mgn2">${label}</div><div>${value}</div></div>`;
const login = (row) => `Client:${(row.number * 1877) % 1e8}`;

const card = (row) => `
  <div class="msts mryx">
    <div class="m7er mzmg mg9e mp4t m9qz">
      <input type="checkbox" aria-label="zaznacz zamówienie"><span class="_77b0">${row.status}</span><span>${row.date}, ${clock(row)}</span>
      <span class="mj7a"><span class="mgn2">nr zamówienia:</span> <a href="#zamowienie/${row.id}">${row.id}</a> <button type="button" aria-label="kopiuj">${icon('copy')}</button></span>
      <button type="button" class="mp0t">zmień status</button>
    </div>
    <div class="m7er mg9e mp4t">
      <div class="mj7a">${each(row.lines, ({ name, quantity }) => `<div class="m7er mzmg mg9e mryx"><img width="40" height="40" alt="" src="${photo(name)}"><a href="#oferta">${name}</a><span class="mgn2">${quantity} szt.</span></div>`)}</div>
      <div class="mj7a"><div class="mgmw">${row.customer}</div><div><a href="#kupujacy">${login(row)}</a></div><div>${row.email}</div></div>
      <div class="mj7a">${fact('dostawa', `Paczkomat InPost, ${row.city}`)}${row.tracking ? fact('numer przesyłki', `<a href="#sledzenie">${row.tracking}</a>`) : '<button type="button">dodaj numer przesyłki</button>'}</div>
      <div style="width:120px">${fact('płatność', row.method)}${fact('razem', `<span class="mgmw">${row.total}</span>`)}</div>
    </div>
  </div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `
    <div class="m7er mzmg mg9e mp4t msts"><span class="_c81d mgmw">Sales Center</span>${named('Start, Asortyment, Zamówienia, Finanse, Obsługa kupujących', (name) => `<a href="#">${name}</a>`)}<span class="mj7a"></span>${icon('bell', 20)}<span>lniany_dom</span></div>
    <div class="m7er mg9e mp4t">
      <div class="_f3a1"><div class="msts mp4t"><h3>Status</h3>${each(statuses, (status, stage) => `<label><input type="checkbox"> ${status} <span class="mgn2">${rows.filter((row) => row.stage === stage).length}</span></label>`)}</div></div>
      <div class="mj7a">
        <h1>Zamówienia (${rows.length})</h1>
        <div class="m7er mg9e mp4t msts mryx"><input class="mj7a" type="search" placeholder="szukaj po loginie, nazwisku lub numerze"><select aria-label="sortowanie">${options('od najnowszych, od najstarszych')}</select><button type="button" class="mp0t">pobierz raport</button></div>
        <div>${each(rows, card)}</div>
      </div>
    </div>`,
});
