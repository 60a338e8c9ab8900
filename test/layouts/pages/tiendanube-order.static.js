import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #0a0a0a; background: #f6f6f6 } a { color: #0059d5; text-decoration: none } p, h1, h3 { margin: 0 } h3 { font-size: 17px } .nimbus-menu { width: 190px; padding: 18px; background: #fff } .nimbus-menu a { display: block; padding: 8px 0; color: inherit } .nimbus-page { flex: 1; padding: 18px 44px } .nimbus-box { display: flex; gap: 12px; justify-content: space-between; align-items: center; padding: 3px 0 } .grow { flex: 1 } .nimbus-layout { display: grid; grid-template-columns: 2fr 1fr; gap: 16px; margin-top: 14px }
  .nimbus-card { margin-bottom: 14px; padding: 12px 16px; border-radius: 8px; background: #fff; box-shadow: 0 0 2px #0003 } .nimbus-tag { padding: 1px 9px; border: 1px solid #7af7c7; border-radius: 12px; background: #defef2; font-size: 12px } .caption { color: #5d5d5d; font-size: 12px } button { padding: 7px 12px; border: 1px solid #d1d1d1; border-radius: 8px; background: #f6f6f6 }
</style>`;
const tag = (text) => `<div class="nimbus-tag"><p>${text}</p></div>`;
const card = (title, body, badge = '') =>
  `<div class="nimbus-card"><div class="nimbus-box"><h3>${title}</h3>${badge}</div><div>${body}</div></div>`;
const texts = (...lines) => each(lines, (line) => `<p class="nimbus-text">${line}</p>`);
const item = ([name, sku, price, quantity, total]) =>
  `<li class="nimbus-box"><img alt="" width="48" src="${photo(name)}"><div class="grow"><a href="#producto">${name}</a><p class="caption">SKU: ${sku}</p><p>${quantity} x ${price}</p></div><p>${total}</p></li>`;
const spread = (entries) =>
  each(Object.entries(entries), ([label, value]) => `<div class="nimbus-box">${texts(label, value)}</div>`);

export default (order) => ({
  head,
  body: `<div class="nimbus-menu"><h3>Lupe Indumentaria</h3>${named('Inicio, Productos, Ventas, Clientes, Estadísticas, Descuentos', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="nimbus-page"><div class="nimbus-box"><h1 class="grow">${order.id}</h1><button type="button">Más opciones</button><button type="button">${icon('print')} Imprimir</button></div><p class="caption">10/11/2026 18:27 · Desde celular</p>
  <div class="nimbus-layout"><div>${card('3 unidades', `<ul style="margin:0;padding:0">${each(order.lines, item)}</ul>`)}
  ${card('Pago', `${spread({ Subtotal: '$ 95.900,00', 'Costo de envío': '$ 8.450,00', '<b>Total</b>': `<b>${order.total}</b>` })}<p class="caption">Mercado Pago - Tarjeta de crédito, 3 cuotas</p>`, tag('Recibido'))}
  ${card('Envío', `${texts('Andreani Estándar a domicilio', `Código de seguimiento: <a href="#seguimiento">${order.tracking}</a>`)}<p><button type="button">Marcar como entregada</button></p>`, tag(order.status))}
  ${card('Tus notas', texts(`Ya cambió un talle en la venta #${order.mentioned}. Confirmar medidas antes de despachar.`), '<a href="#notas">Editar</a>')}</div>
  <div>${card('Datos del cliente', texts(`<a href="#cliente">${order.customer}</a>`, order.email, '+54 341 555-0168', 'DNI/CUIT: 34.208.117'))}${card('Dirección de envío', texts('Calle: Bv. Oroño 1450', 'Piso: 3 B', 'Código postal: 2000', 'Ciudad: Rosario', 'Provincia: Santa Fe'))}
  ${card('Historial', spread({ 'Paquete enviado': '12/11 10:05', 'Pago recibido': '10/11 18:29', 'Venta creada': '10/11 18:27' }))}</div></div></div>`,
});
