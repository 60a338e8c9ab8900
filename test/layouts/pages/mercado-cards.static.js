import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { buttons, furnitureStyle, tiles, toolbar } from '../lib/furniture.js';

const head = `${frameStyle}${furnitureStyle}<style>
  body { background: #ededed } .tile, .andes-card { background: #fff } .andes-card { margin-bottom: 14px; padding: 8px 20px; border-radius: 6px }
  .line { display: flex; gap: 16px; align-items: center; padding: 6px 0 } .grow { flex: 1 } .secondary { color: #737373 }
  .identification-row { border-bottom: 1px solid #eee } .product-row { padding: 6px 12px; background: #f5f5f5 }
</style>`;
const ACTIONS = ['Ver detalle', 'Imprimir etiqueta', 'Seguir envío', 'Ver detalle', 'Ver detalle'];
const fact = (label, value) => value && `<div><span class="secondary">${label}:</span> <span>${value}</span></div>`;

const product = ({ name, quantity }) =>
  `<div class="line product-row"><a class="grow" href="#publicacion">${name}</a><span>${quantity} ${quantity > 1 ? 'unidades' : 'unidad'}</span></div>`;
const card = (row) => `
  <div class="andes-card">
    <div class="line identification-row">
      <input type="checkbox" aria-label="Seleccionar venta"><b>Venta ${row.id}</b><span class="secondary grow">${row.date}</span>
      <div><span>${row.customer}</span> <span class="secondary">${row.email.slice(0, 4).toUpperCase()}${row.postcode}</span></div>
      <a href="#mensajes">Mensajes</a><button type="button" aria-label="Más opciones">⋮</button>
    </div>
    <div class="line"><div class="grow"><b>${row.status}</b>${fact('Código de seguimiento', row.tracking)}</div>${buttons([ACTIONS[row.stage]])}</div>
    ${each(row.lines, product)}
    <div class="line"><div class="grow">${fact('Medio de pago', row.method)}</div>${fact('Total', row.total)}</div>
  </div>`;

export default (data) => {
  const salesAt = (stage) => `${data.rows.filter((row) => row.stage === stage).length} ventas`;
  return {
    head,
    body: frame(
      data,
      `${tiles({ 'Envíos de hoy': salesAt(1), 'En tránsito': salesAt(2), Finalizadas: salesAt(3) })}
      ${toolbar('Buscar por # de venta o comprador', ['Filtrar y ordenar', 'Descargar Excel de ventas'])}
      <p class="secondary">${data.rows.length} ventas</p><div>${each(data.rows, card)}</div>`,
    ),
  };
};
