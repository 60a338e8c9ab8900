import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';

const head = `${frameStyle}<style>
  #app { display: grid; grid-template-columns: 220px 1fr 320px; gap: 20px } .view a { display: block; padding: 8px 0 }
  .message, .widget { border: 1px solid #e2e8f0; border-radius: 8px; padding: 10px 14px; margin-bottom: 10px }
  .field { display: flex; gap: 6px } .field-label { color: #64748b } textarea { width: 100%; height: 90px; box-sizing: border-box }
</style>`;
const field = ([label, value]) =>
  `<div class="field"><span class="field-label">${label}:</span><span>${value}</span></div>`;
const message = (from, when, text) =>
  `<div class="message"><div><b>${from}</b> <time>${when}</time></div><p>${text}</p></div>`;
const widget = ({ id, facts, line }) => `
  <div class="widget">
    <div><a href="#pedido"><b>Pedido ${id}</b></a></div>
    <div><button type="button">Duplicar</button> <button type="button">Reembolsar</button></div>
    ${each(Object.entries(facts), field)}<div>${line}</div>
  </div>`;

export default ({ customer, orders }) => ({
  head,
  body: frame(
    { title: 'Ticket 90314: Cadê minha rede? · Atendimento', nav: ['Tickets', 'Clientes', 'Macros'] },
    `
    <div class="view">${each(['Troca de tamanho', 'Nota fiscal', 'Cadê minha rede?', 'Cupom não funciona'], (subject) => `<a href="#ticket">${subject}</a>`)}</div>
    <div>
      ${message(customer.name, '17/11 09:12', `Bom dia! O pedido ${orders[0].id} ainda não chegou. Minha irmã fez o pedido #46777 e recebeu em três dias.`)}
      ${message('Caio (suporte)', '17/11 10:40', 'Olá, Lúcia! Vou verificar com os Correios e já retorno.')}
      ${message(customer.name, '18/11 08:03', 'Obrigada. Alguma novidade?')}
      <textarea aria-label="Resposta"></textarea><button type="button">Enviar</button>
    </div>
    <div>
      <div class="widget"><b>${customer.name}</b>${each(
        [
          ['E-mail', customer.email],
          ['Pedidos', orders.length],
          ['Total gasto', 'R$ 1.931,03'],
        ],
        field,
      )}</div>
      ${each(orders, widget)}
    </div>`,
  ),
});
