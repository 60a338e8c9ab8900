import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #110f16; background: #f8f9fc } a { color: inherit } header { display: flex; gap: 26px; padding: 16px 40px; border-bottom: 1px solid #dfe1e7; background: #fff } header a { text-decoration: none } main { max-width: 1100px; margin: auto } input, button { padding: 8px 12px } ul { margin: 0; padding: 0; list-style: none } h2 { margin: 0; font-size: 16px } p { margin: 0 } .rounded-lg { margin-top: 14px; padding: 16px 20px; border-radius: 12px; background: #fff; box-shadow: 0 2px 4px #0001 } .flex { display: flex; gap: 12px; align-items: center } .ml-auto { margin-left: auto } .tag { padding: 1px 6px; border-radius: 3px; background: #e3e9fb; font-weight: 600 } .grid { display: grid; grid-template-columns: repeat(5, 1fr); margin: 12px 0 } .text-low { color: #6b6e76 }
</style>`;
const DEVICES = ['iPhone 13 128 GB', 'Galaxy S22 256 GB', 'iPad Air 64 GB', 'Pixel 7 128 GB', 'Nintendo Switch'];
const fact = ([label, value]) => `<div><p class="text-low">${label}</p><p>${value}</p></div>`;
const card = (row) => {
  const device = DEVICES[row.number % DEVICES.length];
  return `<li class="rounded-lg"><div class="flex"><h2>N.º de pedido <a href="#orders/${row.id}">${row.id}</a></h2><span class="tag">${row.status}</span><span class="ml-auto text-low">${row.date}, ${clock(row)}</span></div>
  <div class="grid">${each(Object.entries({ Cliente: row.customer, Destino: row.city, Pago: row.method, Seguimiento: row.tracking || 'Sin asignar', Total: `<b>${row.total}</b>` }), fact)}</div><div class="flex"><img alt="" width="40" src="${photo(device)}"><div><p>${device}</p><p class="text-low">${row.number % 2 ? 'Muy bueno' : 'Excelente'}</p></div><div class="ml-auto">${buttons([...(row.stage ? [] : ['Aceptar']), 'Ver detalles'])}</div></div></li>`;
};

export default ({ rows }) => ({
  head,
  body: `<header><b>Back Market</b>${named('Inicio, Anuncios, Pedidos, Atención al cliente, Finanzas', (name) => `<a href="#">${name}</a>`)}</header><main><h1>Pedidos</h1><div class="flex"><input size="36" placeholder="Buscar por pedido o cliente">${buttons(['Filtros', 'Exportar'])}<span class="ml-auto">${rows.length} pedidos</span></div><ul>${each(rows, card)}</ul></main>`,
});
