import { each } from '../../corpus/lib/page.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #374151; background: #f9fafb } a { color: #017e84 }
  .o_main_navbar, .o_control_panel, .o_form_statusbar { display: flex; gap: 16px; padding: 10px 16px } .o_main_navbar { background: #714b67; color: #fff } .end { margin-left: auto }
  .o_form_view { display: grid; grid-template-columns: 1fr 340px; gap: 16px; padding: 0 16px } .o_form_sheet { padding: 8px 24px 24px; background: #fff; border: 1px solid #ddd }
  .o_group { display: grid; grid-template-columns: 1fr 1fr } .o_inner_group { display: grid; grid-template-columns: 175px 1fr; gap: 8px; align-content: start }
  .o_wrap_field { display: contents } label { font-weight: 600 } table { border-collapse: collapse; margin: 20px 0 0 auto } .o_list_table { width: 100% }
  th, td { padding: 6px 10px; text-align: left; border-bottom: 1px solid #eee } .o-mail-Message { margin-top: 14px }
</style>`;
const field = ([label, value]) =>
  `<div class="o_wrap_field"><div class="o_cell o_wrap_label"><label class="o_form_label">${label}</label></div><div class="o_cell o_wrap_input"><div class="o_field_widget"><span>${value}</span></div></div></div>`;
const button = (name) => `<button type="button">${name}</button>`;
const message = ([from, when, text]) =>
  `<div class="o-mail-Message"><strong>${from}</strong> <small>${when}</small><div>${text}</div></div>`;

export default (order) => ({
  head,
  body: `
    <nav class="o_main_navbar">${each(['Ventes', 'Commandes', 'À facturer', 'Produits', 'Analyse'], (name) => `<span>${name}</span>`)}</nav>
    <div class="o_control_panel">
      ${button('Nouveau')}<a href="#">Commandes</a><span>${order.id}</span>
      <nav class="o_pager end"><span>1</span> / <span>1</span> <button type="button" aria-label="Précédent" disabled>‹</button><button type="button" aria-label="Suivant" disabled>›</button></nav>
    </div>
    <div class="o_form_view">
      <div>
        <div class="o_form_statusbar">${each(['Créer une facture', 'Envoyer par e-mail', 'Annuler'], button)}
          <div class="end" role="radiogroup">${each(['Devis', 'Devis envoyé', 'Bon de commande'], (step, index) => `<button type="button" role="radio" aria-checked="${index === 2}" disabled>${step}</button>`)}</div>
        </div>
        <div class="o_form_sheet">
          <div class="oe_title"><h1><div class="o_field_widget"><span>${order.id}</span></div></h1></div>
          <div class="o_group">
            <div class="o_inner_group">${field(['Client', [`<a href="#client">${order.customer}</a>`, ...order.address].join('<br>')])}${field(['E-mail', order.email])}</div>
            <div class="o_inner_group">${each(Object.entries(order.facts), field)}</div>
          </div>
          <table class="o_list_table">
            <thead><tr>${each(['Produit', 'Quantité', 'Prix unitaire', 'Taxes', 'Montant'], (title) => `<th>${title}</th>`)}</tr></thead>
            <tbody>${each(order.lines, (cells) => `<tr class="o_data_row">${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`)}</tbody>
          </table>
          <table class="oe_subtotal_footer">${each(Object.entries(order.totals), ([label, value]) => `<tr><td><label>${label} :</label></td><td><span>${value}</span></td></tr>`)}</table>
        </div>
      </div>
      <div class="o-mail-Chatter">${each(['Envoyer un message', 'Note'], button)}${each(
        [
          [
            'Benoît Perrin',
            'il y a 2 jours',
            `La cliente signale que sa commande ${order.earlier.id} (${order.earlier.total}) est arrivée abîmée. Bien emballer.`,
          ],
          ['Système', 'il y a 13 jours', 'Devis → Bon de commande (Statut)'],
        ],
        message,
      )}</div>
    </div>`,
});
