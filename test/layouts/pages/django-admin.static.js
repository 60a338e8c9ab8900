import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';

const PER_PAGE = 100;
const head = `${frameStyle}<style>
  #changelist { display: flex; gap: 30px; align-items: start } #changelist-form { flex: 1 } a { color: #417893 }
  table { width: 100%; border-collapse: collapse; font-size: 13px; margin-top: 10px } th, td { padding: 8px; text-align: left; border-bottom: 1px solid #e8e8e8 }
  thead th { background: #f8f8f8; font-size: 11px; text-transform: uppercase } #changelist-filter { width: 170px; padding: 0 15px; background: #f8f8f8 }
  .paginator a, .this-page { padding: 2px 6px } .this-page { font-weight: bold }
</style>`;
const fileOf = (page) => (page ? `django-admin-${page + 1}.html` : 'django-admin.html');

export default (data) => {
  const pages = Array.from({ length: Math.ceil(data.rows.length / PER_PAGE) }, (_, page) => page);
  const cell = (row, field) =>
    field === 'id'
      ? `<th class="field-id"><a href="#${row.id}/change/">${row.id}</a></th>`
      : `<td class="field-${field}">${row[field]}</td>`;
  const line = (row) =>
    `<tr><td class="action-checkbox"><input type="checkbox" name="_selected_action" value="${row.id}" aria-label="Seleccione este objeto para una acción - Pedido ${row.id}"></td>${each(data.columns, ({ field }) => cell(row, field))}</tr>`;
  const render = (page) => {
    const rows = data.rows.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
    const link = (other) =>
      other === page ? `<span class="this-page">${other + 1}</span> ` : `<a href="${fileOf(other)}">${other + 1}</a> `;
    return {
      head,
      body: frame(
        data,
        `
        <div id="changelist">
          <form id="changelist-form" method="post">
            <div class="actions">
              <label>Acción: <select name="action"><option>---------</option><option>Eliminar pedidos seleccionados</option></select></label>
              <button type="submit" name="index">Ir</button> <span class="action-counter">seleccionados 0 de ${rows.length}</span>
            </div>
            <div class="results"><table id="result_list">
              <thead><tr><th scope="col"><div class="text"><input type="checkbox" id="action-toggle"></div></th>${each(data.columns, ({ title }) => `<th scope="col" class="sortable"><div class="text"><a href="#">${title}</a></div><div class="clear"></div></th>`)}</tr></thead>
              <tbody>${each(rows, line)}</tbody>
            </table></div>
            <p class="paginator">${each(pages, link)} ${data.rows.length} pedidos</p>
          </form>
          <nav id="changelist-filter"><h2>Filtro</h2><details open><summary>Por estado</summary>
            <ul><li class="selected"><a href="#">Todo</a></li>${each(data.statuses, (status) => `<li><a href="#">${status}</a></li>`)}</ul>
          </details></nav>
        </div>`,
      ),
    };
  };
  return { ...render(0), frames: Object.fromEntries(pages.slice(1).map((page) => [fileOf(page), render(page)])) };
};
