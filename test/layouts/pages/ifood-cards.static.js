import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #3e3e3e; background: #f7f7f7 } nav { padding: 16px; background: #fff } nav a { display: block; padding: 14px 4px; color: #717171 } main { flex: 1; padding: 0 24px 24px } header { display: flex; gap: 12px; align-items: center } h1 { margin-right: auto; font-size: 22px } input, button { padding: 8px 12px; border: 1px solid #dcdcdc; border-radius: 8px; background: #fff } .sc-open { color: #50a773 }
  .sc-grid { display: grid; grid-template-columns: repeat(4, 1fr); gap: 14px } .sc-card { display: flex; flex-direction: column; gap: 6px; padding: 14px; border: 1px solid #e6e6e6; border-radius: 10px; background: #fff; cursor: pointer } .sc-line { display: flex; justify-content: space-between; align-items: center } .sc-card h3, .sc-card p, .sc-card ul { margin: 0; padding: 0; font-size: inherit; list-style: none } .sc-card ul { flex: 1; padding-bottom: 6px; border-bottom: 1px solid #eee } .sc-muted { color: #717171; font-size: 13px } .sc-tag { padding: 2px 8px; border-radius: 10px; background: #f2f2f2; font-size: 12px } .sc-card button { border: 0; background: #ea1d2c; color: #fff }
</style>`;
const ACTIONS = ['Aceitar', 'Despachar'];
const fact = (label, value) => `<div class="sc-line"><span class="sc-muted">${label}</span><span>${value}</span></div>`;
const card = (
  row,
) => `<div class="sc-card" data-testid="order-card" tabindex="0"><div class="sc-line"><h3>Pedido ${row.id}</h3><span class="sc-tag">${row.status}</span></div>
  <p>${row.customer}</p><p class="sc-muted">${icon('truck', 14)} Entrega própria • ${row.date} às ${clock(row)}</p><ul>${each(row.lines, ({ name, quantity }) => `<li><b>${quantity}x</b> ${name}</li>`)}</ul>
  ${fact('Pagamento', row.method)}${fact('Total', `<b>${row.total}</b>`)}${ACTIONS[row.stage] ? `<button type="button">${ACTIONS[row.stage]}</button>` : ''}</div>`;

export default ({ rows }) => ({
  head,
  body: `<nav>${named('Início, Pedidos, Expedição, Conta, Desempenho, Conversas', (name, index) => `<a href="#" aria-label="${name}">${menuIcon(index)}</a>`)}</nav>
  <main><header><h1>Pedidos</h1><span>Cantina Dona Zefa</span><span class="sc-open">● Loja aberta</span><input placeholder="Buscar pedido"><button type="button">Filtros</button></header><p class="sc-muted">${rows.length} pedidos nos últimos 7 dias</p><div class="sc-grid">${each(rows, card)}</div></main>`,
});
