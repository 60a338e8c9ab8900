import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #1d2a3b; background: #f5f8fa } a { color: #1e88c9; text-decoration: none } nav { flex: 0 0 170px; min-height: 96vh; padding: 16px; background: #1d2a3b; color: #fff } nav a { display: block; padding: 10px 0; color: #cdd6e0 } main { flex: 1; padding: 16px 28px } .heading { display: flex; gap: 12px; align-items: center } h1 { font-size: 22px } .tag { margin-right: auto; padding: 2px 10px; border-radius: 4px; background: #d4f5e4 } button { padding: 7px 12px } .columns { display: grid; grid-template-columns: 1fr 320px; gap: 18px } .block { margin-bottom: 16px; padding: 16px 20px; background: #fff } h2 { margin: 0 0 8px; font-size: 16px } p { margin: 4px 0 } table { width: 100%; border-collapse: collapse } th, td { padding: 8px 0; border-bottom: 1px solid #e6ebf0; text-align: left } .sum { display: flex; justify-content: space-between; margin: 6px 0 0 55% }
</style>`;
const block = (title, body) => `<div class="block"><h2>${title}</h2>${body}</div>`;
const sum = (label, value) => `<div class="sum"><span>${label}</span><b>${value}</b></div>`;
const items = ({ lines }) =>
  `<table><thead><tr>${named('Produit, Référence, Quantité, Montant', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(lines, (cells) => `<tr>${each(cells, (text) => `<td>${text}</td>`)}</tr>`)}</tbody></table>`;

export default (order) => ({
  head,
  body: `<nav><b>WiziShop</b>${named('Accueil, Produits, Commandes, Clients, Statistiques, Marketing', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <main><a href="#commandes">‹ Toutes les commandes</a><div class="heading"><h1>Commande n° ${order.id}</h1><span class="tag">${order.status}</span>${buttons(['Facture', 'Rembourser'])}</div>
  <div class="columns"><div>${block('Produits commandés', items(order) + sum('Frais de port', 'Offerts') + sum('Dont TVA', '16,07 €') + sum('Total TTC', order.total))}
  ${block('Livraison', `<p>Transporteur : Colissimo</p><p>Numéro de suivi : <a href="#suivi">${order.tracking}</a></p>`)}
  ${block('Commentaire interne', `<p>Même emballage cadeau que pour la commande ${order.mentioned}.</p>`)}</div>
  <div>${block('Client', `<p><a href="#client">${order.customer}</a></p><p>${order.email}</p><p>14 rue des Tanneurs<br>21000 Dijon</p>`)}
  ${block('Paiement', '<p>Mode de paiement : <b>Carte bancaire</b></p><p>Payée le 12 novembre 2026 à 18h04</p>')}</div></div></main>`,
});
