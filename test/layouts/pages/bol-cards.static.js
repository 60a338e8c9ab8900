import { each } from '../../corpus/lib/page.js';
import { icon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #03064b; background: #f3f6f6 } a { color: #0000ff; text-decoration: none } puik-header { display: flex; gap: 28px; align-items: center; padding: 12px 40px; background: #0000a4; color: #fff } puik-header a { color: #fff } puik-page { display: grid; grid-template-columns: 1fr 240px; gap: 20px; padding: 0 40px }
  puik-tabs, puik-toolbar { display: flex; gap: 20px; margin-bottom: 14px } input, select, button { padding: 7px 12px } order-card, puik-aside { display: block; margin-bottom: 12px; padding: 14px 18px; border-radius: 4px; background: #fff; box-shadow: 0 1px 2px #0003 } puik-aside { align-self: start; margin-top: 80px }
  .order__head, order-item { display: flex; gap: 12px; align-items: center } order-item { padding: 4px 0 } .order__head puik-label { margin-right: auto; padding: 1px 8px; border-radius: 3px; background: #d7f0ff } .order__facts { display: flex; margin: 8px 0; padding: 0 0 8px; border-bottom: 1px solid #e3e7e7; list-style: none } .order__facts li { flex: 1 } small { display: block; color: #666f80 } button { border: 1px solid #00f; border-radius: 4px; background: #fff; color: #00f }
</style>`;
const fact = (label, value) => `<li><small>${label}</small>${value}</li>`;
const item = ({ name, quantity }) =>
  `<order-item><img alt="" width="38" src="${photo(name)}"><span>${quantity} ×</span><div><a href="#artikel">${name}</a><small>EAN 87193274${10007 + name.length * 613}</small></div></order-item>`;
const card = (
  row,
) => `<order-card class="ng-star-inserted"><div class="order__head"><input type="checkbox" aria-label="Selecteer bestelling"><strong>Bestelnummer <a href="#bestelling/${row.id}">${row.id}</a></strong><puik-label>${row.status}</puik-label><button type="button">${row.stage < 2 ? 'Verzendzegel kopen' : 'Pakbon'}</button></div>
  <ul class="order__facts">${fact('Klant', row.customer)}${fact('Besteldatum', row.date)}${fact('Betaalwijze', row.method)}${fact('Track &amp; Trace', row.tracking ? `<a href="#volgen">${row.tracking}</a>` : '–')}${fact('Totaalbedrag', `<b>${row.total}</b>`)}</ul>${each(row.lines, item)}</order-card>`;

export default ({ rows }) => ({
  head,
  body: `<seller-root><puik-header><b style="font-size:20px">Verkoopaccount</b>${named('Artikelen, Bestellingen, Klantvragen, Prestaties, Financiën', (name) => `<a href="#">${name}</a>`)}<span style="margin-left:auto">${icon('user')} Trapper Fietsspullen</span></puik-header>
  <puik-page><div><h1>Bestellingen</h1><puik-tabs><b>Alle (${rows.length})</b>${named('Openstaand, Afgehandeld, Retouren', (name) => `<a href="#">${name}</a>`)}</puik-tabs><puik-toolbar><input size="36" placeholder="Zoek op bestelnummer, EAN of klant"><select>${options('Nieuwste eerst, Oudste eerst')}</select></puik-toolbar><order-list>${each(rows, card)}</order-list></div>
  <puik-aside><b>Jouw prestaties</b><p>Op tijd geleverd: 97%</p><p>Annuleringen: 1,2%</p><p>Beoordelingscijfer: 9,1</p><a href="#">Bekijk servicenormen</a></puik-aside></puik-page></seller-root>`,
});
