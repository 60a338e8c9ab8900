import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #293847; background: #f2f4f7 } a { color: #3732ff; text-decoration: none } header { display: flex; gap: 26px; padding: 14px 36px; background: #293847; color: #fff } header a { color: #fff } main { padding: 0 36px } input, button, select { padding: 6px 10px } ul { margin: 0; padding: 0; list-style: none } .order { margin-top: 12px; border: 1px solid #d9dfe6; border-radius: 6px; background: #fff } .order-summary { display: flex; gap: 20px; align-items: center; padding: 8px 16px; border-bottom: 1px solid #e8ecf0 } h3 { margin: 0; font-size: 14px } .state { margin-left: auto } .order-content { display: grid; grid-template-columns: 1fr 280px 250px 150px; gap: 16px; align-items: start; padding: 10px 16px } p { margin: 0 0 3px } img { margin: 0 8px 4px 0; vertical-align: middle }
</style>`;
const fact = (label, value) => `<p>${label}&nbsp;: <strong>${value}</strong></p>`;
const product = ({ name, quantity }) =>
  `<li><img alt="" width="32" src="${photo(name)}">${name} (Qté ${quantity})</li>`;
const card = (row) =>
  `<li class="order"><div class="order-summary"><h3>Commande <a href="#commande/${row.id}">${row.id}</a></h3><span>passée le ${row.date} à ${clock(row)}</span><div class="state">${fact('Statut', row.status)}</div></div><div class="order-content"><ul>${each(row.lines, product)}</ul><div>${fact('Client', row.customer)}<p>${row.city}, France</p><a href="#discussion">Contacter le client</a></div><div>${fact('Montant total', row.total)}${row.tracking && fact('Transporteur', row.carrier) + fact('N° de suivi', row.tracking)}</div><button type="button">${['Accepter', 'Expédier', 'Rembourser', 'Rembourser', 'Voir le détail'][row.stage]}</button></div></li>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<header><b>Cdiscount Marketplace</b>${named('Accueil, Offres, Commandes, Messagerie, Paiements, Performance', (name) => `<a href="#">${name}</a>`)}</header>
  <main><h1>Gérer mes commandes</h1><input size="34" placeholder="N° de commande, nom du client"> <select>${options(`Tous les statuts, ${statuses.join()}`)}</select> ${buttons(['Rechercher', 'Exporter'])} ${rows.length} commandes<ul>${each(rows, card)}</ul></main>`,
});
