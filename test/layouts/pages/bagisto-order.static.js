import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #4b5563; background: #f9fafb } a { color: #2563eb; text-decoration: none } p { margin: 0 } header { padding: 10px 18px; border-bottom: 1px solid #e5e7eb; background: #fff } input, button { padding: 6px 10px } .flex { display: flex } .grow { flex: 1 } .gap-4 { gap: 16px } .items-center { align-items: center } .justify-between { justify-content: space-between } .p-4 { padding: 12px 16px } .w-48 { width: 170px } .w-80 { width: 320px } .block { display: block; padding: 9px 0; color: inherit } .box-shadow { margin-top: 10px; border-radius: 4px; background: #fff; box-shadow: 0 0 2px #aaa } .font-semibold { color: #1f2937; font-weight: 600 } .text-xl { font-size: 20px } .label-completed { padding: 1px 8px; border-radius: 10px; background: #16a34a; color: #fff; font-size: 12px }
</style>`;
const box = (title, body) =>
  `<div class="box-shadow p-4"><p class="font-semibold">${title}</p><div>${body}</div></div>`;
const texts = (...lines) => each(lines, (line) => `<p>${line}</p>`);
// Labels stand in one column and their values in the next.
const facts = (pairs) =>
  `<div class="flex gap-4 justify-between"><div>${texts(...Object.keys(pairs))}</div><div>${texts(...Object.values(pairs))}</div></div>`;
const item = ([name, sku, price, quantity, total]) =>
  `<div class="flex gap-4 items-center p-4"><img alt="" width="56" src="${photo(name)}"><div class="grow"><p class="font-semibold">${name}</p>${texts(`${price} per unità x ${quantity} quantità`, `SKU - ${sku}`)}</div><p class="font-semibold">${total}</p></div>`;

export default (order) => ({
  head,
  body: `<header class="flex gap-4 items-center"><b class="text-xl">bagisto</b><input size="44" placeholder="Mega ricerca"></header><div class="flex"><nav class="w-48 p-4">${named('Dashboard, Catalogo, Vendite, Clienti, Report, Marketing, Impostazioni', (name, index) => `<a class="block" href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <div class="grow p-4"><div class="flex gap-4 items-center"><p class="text-xl font-semibold">Ordine ${order.id}</p><span class="label-completed">${order.status}</span><span class="grow"></span>${buttons(['Riordina', 'Rimborsa', 'Indietro'])}</div>
  <div class="flex gap-4"><div class="grow">${box('Articoli ordinati (2)', each(order.lines, item) + facts({ Subtotale: '125,00 €', 'Spedizione e gestione': '6,90 €', 'Totale complessivo': order.total, 'Totale pagato': order.total, 'Totale rimborsato': '0,00 €' }))}${box('Commenti', `<p><input size="50" placeholder="Scrivi un commento"> ${buttons(['Invia commento'])}</p>${texts(`Il cliente aveva reso lo stesso zaino in verde con l’ordine #${order.mentioned}.`, '<small>Cliente non notificato · 11/11/2026 10:05</small>')}`)}</div>
  <div class="w-80">${box('Cliente', texts(`<b>${order.customer}</b>`, order.email, 'Gruppo clienti: Generale'))}${box('Indirizzo di spedizione', texts(order.customer, 'Via dei Tigli 27', '43121 Parma PR, Italia'))}${box('Informazioni ordine', facts({ 'Data ordine': '10/11/2026 17:31', 'Stato ordine': order.status, Canale: 'Negozio Italia' }))}${box('Pagamento e spedizione', texts('<b>Bonifico bancario</b>', 'Metodo di pagamento', '<b>Tariffa fissa - BRT</b>', 'Metodo di spedizione'))}${box('Spedizioni (1)', texts('<b>Spedizione #1544</b>', `Numero di tracciamento: ${order.tracking}`, '<a href="#shipment">Visualizza</a>'))}</div></div></div></div>`,
});
