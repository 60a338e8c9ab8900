import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { buttons, furnitureStyle, tiles } from '../lib/furniture.js';

const head = `${frameStyle}${furnitureStyle}<style>
  table { width: 100%; border-collapse: collapse } th, td { padding: 7px 6px; text-align: left; border-bottom: 1px solid #dfdfdf }
  .column-filters input, .column-filters select { width: 85px } .dropdown-menu { display: none } .text-right { text-align: right }
  .dropdown-toggle { padding: 3px 8px; border: 0; border-radius: 4px; color: #fff; background: #3498d8 } .dropdown-toggle::after { content: " ▾" }
</style>`;

export default (data) => {
  const columns = [{ title: 'ID', field: 'number' }, data.columns[0], { title: 'Nouveau client', field: 'first' }];
  columns.push(...data.columns.slice(1));
  const choices = each(data.statuses, (status) => `<button type="button" class="dropdown-item">${status}</button>`);
  const cells = {
    first: (row) => (row.number % 3 ? 'Non' : 'Oui'),
    customer: (row) => `<a href="#customers/${row.number}">${row.customer}</a>`,
    total: (row) => `<div class="text-right"><span class="pill">${row.total}</span></div>`,
    status: (row) =>
      `<div class="dropdown"><button type="button" class="dropdown-toggle" aria-haspopup="true" aria-expanded="false">${row.status}</button><div class="dropdown-menu">${choices}</div></div>`,
    date: (row) => `${row.date} ${10 + (row.number % 12)}:${10 + (row.number % 47)}:${10 + (row.number % 31)}`,
  };
  const filter = ({ field }) =>
    field === 'status'
      ? `<td><select name="order[osname]"><option></option>${each(data.statuses, (status) => `<option>${status}</option>`)}</select></td>`
      : `<td><input type="text" name="order[${field}]"></td>`;
  const line = (row) => `<tr>
    <td><input type="checkbox" name="order_orders_bulk[]" value="${row.number}"></td>
    ${each(columns, ({ field }) => `<td>${cells[field]?.(row) ?? row[field]}</td>`)}
    <td><a href="#orders/${row.number}/invoice" title="Voir la facture">▤</a> <a href="#orders/${row.number}/view" title="Afficher">›</a></td></tr>`;
  const figures = { 'Taux de transformation': '2,4 %', 'Paniers abandonnés': 17, 'Panier moyen': '318,40 $' };
  return {
    head,
    body: frame(
      data,
      `${tiles(figures)}
      <div class="card"><h3>Commandes (${data.rows.length})</h3>${buttons(['Actions groupées', 'Ajouter une commande'])}
        <form method="post" name="order"><table class="grid-table">
          <thead>
            <tr class="column-headers"><th scope="col"></th>${each(columns, ({ title }) => `<th scope="col"><div class="ps-sortable-column"><span role="columnheader">${title}</span><span role="button" aria-label="Tri"></span></div></th>`)}<th scope="col">Actions</th></tr>
            <tr class="column-filters"><td><input type="checkbox" style="width: auto"></td>${each(columns, filter)}<td><button type="submit" disabled>Rechercher</button></td></tr>
          </thead>
          <tbody>${each(data.rows, line)}</tbody>
        </table></form>
        <p>Affichage de 1-${data.rows.length} sur ${data.rows.length} (page 1 / 1) <label>Éléments par page : <select><option>10</option><option>20</option><option selected>50</option><option>100</option></select></label></p>
      </div>`,
    ),
  };
};
