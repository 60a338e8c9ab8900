import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { icon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.4 system-ui, sans-serif; color: #444 } a { color: inherit; text-decoration: none } #menu { display: flex; gap: 28px; align-items: center; padding: 10px 24px; border-bottom: 1px solid #ddd } #menu b { color: #2f9e5b; font-size: 22px } #main-container { display: flex } .area-central { flex: 1; padding: 0 24px } .side-bar { width: 200px; padding: 20px; background: #f6f7f6 } .side-bar a { display: block; padding: 7px 0; color: #2f9e5b } input, button { padding: 7px 12px } .btn-primary { border: 0; border-radius: 16px; background: #2f9e5b; color: #fff }
  .tabela-listagem { width: 100%; margin-top: 14px; border-collapse: collapse } th { text-align: left } th, td { padding: 9px 8px; border-bottom: 1px solid #e8e8e8 } .visible-xs { display: none } .text-right { text-align: right } .bolinha { display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 50% }
</style>`;
const COLOURS = ['#e9c341', '#f08c2e', '#3b8ede', '#2f9e5b', '#999'];
const cell = (label, value, kind = '') =>
  `<td class="${kind}"><span class="visible-xs table-label">${label}</span><span>${value}</span></td>`;
const line = (row) =>
  `<tr><td class="checkbox-item"><input type="checkbox"></td>${cell('Número', row.id)}${cell('Data', row.date)}${cell('Cliente', row.customer)}${cell('Rastreamento', row.tracking)}${cell('Total', row.total, 'text-right')}${cell('Situação', `<i class="bolinha" style="background:${COLOURS[row.stage]}"></i>${row.status}`)}<td class="context-menu-item"><a href="#menu" title="Mais ações">${icon('more')}</a></td></tr>`;

export default ({ rows }) => ({
  head,
  body: `<div id="menu"><b>bling</b>${named('Cadastros, Vendas, Estoque, Financeiro, Meu Negócio', (name) => `<a href="#">${name}</a>`)}</div>
  <div id="main-container"><div class="area-central"><h2>Pedidos de venda</h2><div><input size="50" placeholder="Pesquisar por nome, e-mail ou número do pedido"> ${buttons(['Filtrar'])}</div>
  <div id="datatable"><table class="tabela-listagem"><thead><tr><th><input type="checkbox"></th>${named('Número, Data, Cliente, Rastreamento', (name) => `<th><span>${name}</span></th>`)}<th class="text-right"><span>Total</span></th><th><span>Situação</span></th><th></th></tr></thead><tbody>${each(rows, line)}</tbody></table></div></div>
  <div class="side-bar"><button type="button" class="btn-primary">+ Incluir pedido</button>${named('Gerar notas fiscais, Imprimir etiquetas, Exportar planilha', (name) => `<a href="#">${name}</a>`)}<h4>Informações</h4><div>Quantidade de pedidos</div><b>${rows.length}</b></div></div>`,
});
