import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 13px/1.45 system-ui, sans-serif; color: #371e56; background: #f4f6fb } a { color: #0c7f83; text-decoration: none } aside { flex: 0 0 160px; padding: 16px; background: #fff } aside a { display: block; padding: 10px 0; color: inherit } .conteudo { flex: 1; padding: 0 24px } input, select, button { padding: 6px 10px } table { width: 100%; border-collapse: collapse; background: #fff } th, td { padding: 9px 10px; border-bottom: 1px solid #e3e7f0; text-align: left } .muted { color: #7b7f95; font-size: 12px } .situacao { padding: 3px 9px; border-radius: 12px; background: #e2f6f5 }
</style>`;
const line = (row) =>
  `<tr><td><input type="checkbox"></td><td><a href="#pedido/${row.number}"><strong>${row.id}</strong></a></td><td>${row.date}<div class="muted">às ${clock(row)}</div></td><td>${row.customer}<div class="muted">${row.city}</div></td><td>${row.method}</td><td>${row.carrier || 'A definir'}<div class="muted">${row.tracking}</div></td><td><span class="situacao">${row.status}</span></td><td><strong>${row.total}</strong></td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<aside><b>Loja Integrada</b>${named('Início, Vendas, Envios, Clientes, Relatórios, Marketing', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <div class="conteudo"><h1>Pedidos</h1><p><input size="36" placeholder="Buscar por número, nome ou e-mail"> <select>${options(`Todas as situações, ${statuses.join()}`)}</select> ${buttons(['Filtrar', 'Criar pedido'])}</p>
  <table><thead><tr><th><input type="checkbox"></th>${named('Pedido, Data, Cliente, Pagamento, Envio, Situação, Total', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(rows, line)}</tbody></table><p>Mostrando ${rows.length} de ${rows.length} pedidos</p></div>`,
});
