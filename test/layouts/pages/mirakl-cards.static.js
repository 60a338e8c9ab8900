import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #1b2437; background: #f3f5f9 } a { color: #1f5fd6; text-decoration: none } p, h3 { margin: 0 } header { display: flex; gap: 26px; padding: 14px 28px; background: #03182f; color: #fff } header a { color: #d5dcea } main { padding: 0 28px } input, select, button { padding: 6px 10px } .mui-panel { margin-top: 12px; border: 1px solid #dbe0ea; border-radius: 6px; background: #fff }
  .mui-panel-head { display: flex; gap: 14px; align-items: center; padding: 10px 16px; border-bottom: 1px solid #e6eaf1 } h3 { font-size: 15px } .mui-panel-head button { margin-left: auto } .mui-panel-body { display: grid; grid-template-columns: 2fr 1.2fr 1fr 1.1fr 1fr; gap: 14px; padding: 12px 16px } .mui-caption { color: #667085; font-size: 12px } .mui-badge { padding: 2px 10px; border-radius: 10px; background: #e2ebfc } .mui-offer { display: flex; gap: 8px; align-items: center; margin-bottom: 4px }
</style>`;
const fact = (label, value) => `<div><p class="mui-caption">${label}</p><p>${value}</p></div>`;
const offer = ({ name, quantity }) =>
  `<div class="mui-offer"><img alt="" width="30" src="${photo(name)}"><span>${name}</span><span class="mui-caption">Qté : ${quantity}</span></div>`;
const card = (
  row,
) => `<section class="mui-panel"><div class="mui-panel-head"><h3>Commande n° <a href="#order/${row.id}">${row.id}</a></h3><span class="mui-badge">${row.status}</span><span class="mui-caption">Créée le ${row.date} à ${clock(row)}</span><button type="button">${row.stage ? 'Documents' : 'Accepter'}</button></div>
  <div class="mui-panel-body"><div>${each(row.lines, offer)}</div>${fact('Client', row.customer)}${fact('Mode de paiement', row.method)}${fact('N° de suivi', row.tracking || '-')}${fact('Montant total', `<b>${row.total}</b>`)}</div></section>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<header><b>Maison Verveine</b>${named('Tableau de bord, Commandes, Mes offres, Messages, Comptabilité', (name) => `<a href="#">${name}</a>`)}</header>
  <main><h1>Commandes</h1><div><input size="36" placeholder="Rechercher une commande"> <select><option>Tous les états</option>${options(statuses.join())}</select> ${buttons(['Exporter'])} ${rows.length} résultats</div><div>${each(rows, card)}</div></main>`,
});
