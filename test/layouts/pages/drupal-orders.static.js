import { each } from '../../corpus/lib/page.js';
import { clock, icon, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 15px/1.5 system-ui, sans-serif; color: #232429 } a { color: #003ecc } .toolbar-bar { display: flex; gap: 24px; padding: 10px 20px; background: #0f0f0f } .toolbar-bar a { color: #ddd; text-decoration: none } .content-header { padding: 14px 48px 0; background: #f3f4f9 } h1 { margin: 6px 0 } .tabs { display: flex; gap: 30px; margin: 0; padding: 10px 0; list-style: none } main { padding: 16px 48px } input, select, button { padding: 7px 10px } .views-exposed-form { display: flex; gap: 14px; align-items: end; padding: 12px 16px; border: 1px solid #dedfe4 } label { display: block; font-weight: 700; font-size: 13px }
  table { width: 100%; margin-top: 16px; border-collapse: collapse } th { background: #f3f4f9; text-align: left } th, td { padding: 9px 14px; border-bottom: 1px solid #d3d4d9 } .dropbutton { display: flex; margin: 0; padding: 0; list-style: none } .dropbutton a { padding: 3px 12px; background: #d3d4d9; color: inherit; text-decoration: none } .dropbutton button { padding: 0 4px } .secondary-action { display: none } .visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(1px, 1px, 1px, 1px) }
</style>`;
const HEADINGS = {
  'order-number': 'Numéro',
  placed: 'Date',
  uid: 'Client',
  state: 'État',
  'total-price': 'Total',
  operations: 'Actions',
};
const cell = (name, content) =>
  `<td headers="view-${name}-table-column" class="views-field views-field-${name}">${content}</td>`;
const operations = (row) =>
  `<div class="dropbutton-wrapper"><ul class="dropbutton"><li class="dropbutton-action"><a href="#orders/${row.id}">Voir</a></li><li class="dropbutton-toggle"><button type="button">${icon('down', 12)}<span class="visually-hidden">Lister les actions supplémentaires</span></button></li>${named('Modifier, Supprimer', (name) => `<li class="dropbutton-action secondary-action"><a href="#">${name}</a></li>`)}</ul></div>`;
const line = (row, index) =>
  `<tr><td><label class="visually-hidden" for="edit-bulk-${index}">Mettre à jour cet élément</label><input type="checkbox" id="edit-bulk-${index}"></td>${cell('order-number', `<a href="#orders/${row.id}">${row.id}</a>`)}${cell('placed', `${row.date} - ${clock(row)}`)}${cell('uid', `<a href="#user">${row.customer}</a><br>${row.email}`)}${cell('state', row.status)}${cell('total-price', row.total)}${cell('operations', operations(row))}</tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<nav class="toolbar-bar">${named('Commerce, Contenu, Structure, Apparence, Configuration, Personnes, Rapports', (name) => `<a href="#">${name}</a>`)}</nav><header class="content-header"><nav><a href="#">Administration</a> › <a href="#">Commerce</a></nav><h1>Commandes</h1><ul class="tabs">${named('Commandes, Paniers', (name) => `<li><a href="#">${name}</a></li>`)}</ul></header>
  <main><div class="views-exposed-form"><div><label for="edit-search">Numéro ou courriel</label><input id="edit-search"></div><div><label for="edit-state">État</label><select id="edit-state"><option>- Tout -</option>${options(statuses.join())}</select></div><button type="button">Filtrer</button></div>
  <table class="views-table"><thead><tr><th class="select-all"><input type="checkbox" title="Tout sélectionner"></th>${each(Object.entries(HEADINGS), ([name, title]) => `<th id="view-${name}-table-column" scope="col">${title}</th>`)}</tr></thead><tbody>${each(rows, line)}</tbody></table></main>`,
});
