import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const shell = `<style>
  body { display: grid; grid-template: 48px calc(100vh - 48px) / 180px 1fr; margin: 0; font: 14px system-ui, sans-serif } header { display: flex; grid-column: span 2; gap: 200px; align-items: center; padding: 0 18px; border-bottom: 1px solid #ddd }
  header b { color: #f71963 } header input { width: 400px; padding: 6px } nav a { display: block; padding: 12px 18px; color: #3f3f40; text-decoration: none } iframe { width: 100%; height: 100%; border: 0 }
</style>`;
const head = `<style>
  body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #3f3f40; background: #f2f4f5 } a, button { color: #134cd8; text-decoration: none } button { border: 0; background: none; font: inherit; text-transform: uppercase } h3 { margin: 0 0 8px }
  .flex { display: flex } .items-center { align-items: center } .justify-between { justify-content: space-between } .flex-auto { flex: 1 } .pa5 { padding: 12px 16px } .ma3 { margin: 6px } .mb3 { margin-bottom: 6px } .mr5 { margin-right: 16px } .w4 { width: 120px } .tr { text-align: right }
  .bg-base { background: #fff } .ba { border: 1px solid #e3e4e6; border-radius: 4px } .bt { padding: 6px 0; border-top: 1px solid #e3e4e6 } .c-muted-1 { color: #727273 } .t-small { font-size: 12px } .t-heading-3 { font-size: 24px } .fw6 { font-weight: 600 } .br-pill { padding: 3px 12px; border-radius: 20px; background: #8bc34a; color: #fff }
</style>`;
const box = (title, body) => `<div class="flex-auto ma3 pa5 ba bg-base"><h3>${title}</h3>${body}</div>`;
const stacked = (pairs) =>
  each(
    Object.entries(pairs),
    ([label, value]) => `<div class="mb3"><div class="t-small c-muted-1">${label}</div><div>${value}</div></div>`,
  );
const spread = (pairs) =>
  each(
    Object.entries(pairs),
    ([label, value]) =>
      `<div class="flex justify-between mb3"><span class="c-muted-1">${label}</span><span>${value}</span></div>`,
  );
const figures = (values) => each(values, (value) => `<div class="w4 tr">${value}</div>`);
const item = ([name, sku, ...rest]) =>
  `<div class="flex items-center bt"><img class="mr5" width="36" alt="" src="${photo(name)}"><div class="flex-auto"><a href="#sku">${name}</a><div class="t-small c-muted-1">SKU ${sku}</div></div>${figures(rest)}</div>`;
const event = (when, text) =>
  `<div class="flex bt"><span class="w4 t-small c-muted-1">${when}</span><span class="flex-auto">${text}</span></div>`;

const detail = (order) => `
  <div class="render-container">
    <div class="pa5"><a href="#orders">← Todos os pedidos</a>
      <div class="flex items-center"><div class="t-heading-3 mr5">Pedido ${order.id}</div><div class="br-pill">${order.status}</div><div class="flex-auto tr"><button type="button">${icon('print')} Imprimir</button><button type="button">Devolver itens</button></div></div>
      <div class="c-muted-1">Criado em 09/11/2026 às 20:17 · Sequência 503918</div>
    </div>
    <div class="flex">
      ${box('Cliente', `<div class="fw6">${order.customer}</div><div class="mb3">${order.email}</div>${stacked({ Telefone: '+55 31 95555-0142', Endereço: 'Rua das Acácias, 215 · Belo Horizonte, MG' })}`)}
      ${box('Entrega', stacked({ Transportadora: 'Correios PAC', 'Código de rastreio': `<a href="#rastreio">${order.tracking}</a>`, 'Nota fiscal': '000084213' }))}
      ${box('Valores', spread({ Itens: 'R$ 1.108,80', Descontos: '-R$ 55,00', Frete: 'R$ 33,80', 'Valor final': `<span class="fw6">${order.total}</span>`, Pagamento: 'Pix' }))}
    </div>
    ${box('Pacote 1 de 1', `<div class="flex t-small c-muted-1"><div class="flex-auto">Produto</div>${figures(['Quantidade', 'Preço unitário', 'Total'])}</div>${each(order.lines, item)}`)}
    ${box('Histórico', event('11/11 às 09:05', 'Nota fiscal emitida e enviada ao cliente') + event('10/11 às 14:22', `Comentário de Júlia: desconto concedido pelo atraso do pedido ${order.mentioned}.`) + event('09/11 às 20:19', 'Pagamento aprovado'))}
  </div>`;

export default (order) => ({
  head: shell,
  body: `
    <header><b>Empório do Café</b><input placeholder="Buscar no Admin"></header>
    <nav>${named('Início, Pedidos, Envio, Clientes, Dashboards, Promoções', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
    <main><iframe title="Pedidos" src="vtex-order-frame.html"></iframe></main>`,
  frames: { 'vtex-order-frame.html': { head, body: detail(order) } },
});
