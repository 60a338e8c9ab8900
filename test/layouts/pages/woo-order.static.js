import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.4 system-ui, sans-serif; color: #3c434a; background: #f0f0f1 } a { color: #2271b1 } ul { margin: 0; padding: 0; list-style: none } h1 { display: inline-block; margin: 10px 8px 10px 0; font-size: 23px; font-weight: 400 }
  #wpadminbar { padding: 7px 12px; background: #1d2327; color: #eee } #adminmenuwrap { position: absolute; width: 160px; height: 900px; background: #1d2327 } #adminmenu a { display: block; padding: 9px 12px; color: #eee; text-decoration: none }
  #wpcontent { margin: 0 20px 0 180px } #postbox-container-1 { float: right; width: 280px } #postbox-container-2 { margin-right: 300px } .postbox { margin-bottom: 14px; border: 1px solid #c3c4c7; background: #fff }
  .hndle { margin: 0; padding: 8px 12px; border-bottom: 1px solid #c3c4c7; font-size: 14px } .inside { padding: 10px 14px } #order_data h2 { margin: 0; font-size: 21px; font-weight: 400 } .order_data_column_container { display: flex; gap: 20px } .order_data_column { flex: 1 }
  .form-field label, .address strong { display: block } .select2-hidden-accessible { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) } .select2-selection { display: block; padding: 5px 8px; border: 1px solid #8c8f94; border-radius: 4px }
  .woocommerce_order_items { width: 100%; border-collapse: collapse } .woocommerce_order_items :is(td, th) { padding: 6px 12px; text-align: left } thead { background: #f8f8f8; color: #888 } .wc-order-totals { margin-left: auto; text-align: right }
  .note_content { padding: 1px 10px; background: #efefef } .system-note .note_content { background: #d7cad2 } .meta { margin: 4px 0 10px; font-size: 11px; color: #999 } .button { padding: 4px 10px; border: 1px solid #2271b1; border-radius: 3px; background: #f6f7f7; color: #2271b1 }
</style>`;
const money = (text) =>
  `<span class="woocommerce-Price-amount amount"><bdi><span class="woocommerce-Price-currencySymbol">€</span>&nbsp;${text.slice(2)}</bdi></span>`;
const box = (title, body) =>
  `<div class="postbox"><div class="postbox-header"><h2 class="hndle">${title}</h2></div><div class="inside">${body}</div></div>`;
const select2 = (id, label, choices) =>
  `<p class="form-field"><label for="${id}">${label}:</label><select id="${id}" class="select2-hidden-accessible" tabindex="-1" aria-hidden="true">${options(choices)}</select><span class="select2 select2-container"><span class="select2-selection" role="combobox" aria-expanded="false" tabindex="0"><span class="select2-selection__rendered">${choices.split(',')[0]}</span></span></span></p>`;
const note = (kind, text, when) =>
  `<li class="note ${kind}"><div class="note_content"><p>${text}</p></div><p class="meta"><abbr>${when}</abbr> <a href="#" class="delete_note" role="button">Notitie verwijderen</a></p></li>`;
const item = ([name, sku, cost, quantity, total]) =>
  `<tr class="item"><td class="thumb"><img width="38" alt="" src="${photo(name)}"></td><td class="name"><a href="#product">${name}</a><div class="wc-order-item-sku"><strong>Artikelnummer:</strong> ${sku}</div></td><td><div class="view">${money(cost)}</div></td><td><div class="view"><small class="times">×</small> ${quantity}</div><div class="edit" style="display:none"><input type="number" value="${quantity}"></div></td><td><div class="view">${money(total)}</div></td></tr>`;

export default (order) => {
  const address = `<p>${order.customer}<br>Lijnbaansgracht 84-2<br>1015 GZ Amsterdam</p>`;
  return {
    head,
    body: `
      <div id="wpadminbar">${icon('home')} De Kookplank &nbsp; ${icon('plus')} Nieuw<span style="float:right">Hallo, Sanne</span></div>
      <div id="adminmenuwrap" role="navigation"><ul id="adminmenu">${named('Dashboard, WooCommerce, Bestellingen, Klanten, Analytics, Reacties, Gereedschap, Instellingen', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul></div>
      <div id="wpcontent"><div id="wpbody" role="main"><div class="wrap"><h1>Bestelling bewerken</h1><a href="#new" class="button">Bestelling toevoegen</a>
        <form name="order" method="post" id="order"><div id="poststuff">
          <div id="postbox-container-1">
            ${box('Bestelling acties', `<select>${options('Kies een actie..., Bestelgegevens naar klant sturen')}</select><p><a href="#trash">Naar prullenbak</a> <button type="submit" class="button">Bijwerken</button></p>`)}
            ${box('Zending volgen', `<div class="tracking-item"><p class="tracking-content"><strong>PostNL</strong> - <a href="#track">Volgen</a><br><em>${order.tracking}</em></p><p class="meta">Verzonden op 11 november 2026</p></div>`)}
            ${box('Bestelnotities', `<ul class="order_notes">${note('system-note', 'Bestelstatus gewijzigd van In behandeling naar Afgerond.', '11 november 2026 om 15:20')}${note('', `Klant belde: de deksel uit bestelling #${order.mentioned} moet op deze pan passen.`, '10 november 2026 om 11:02 door Sanne')}</ul>`)}
          </div>
          <div id="postbox-container-2">
            <div class="postbox"><div class="inside"><div id="order_data">
              <h2>Bestelling ${order.id} details</h2><p class="order_number">Betaling via iDEAL. Betaald op 10 november 2026 @ 09:41.</p>
              <div class="order_data_column_container">
                <div class="order_data_column"><h3>Algemeen</h3><p class="form-field"><label for="order_date">Aanmaakdatum:</label><input id="order_date" size="9" value="2026-11-10"> @ <input size="1" value="09">:<input size="1" value="40"></p>
                  ${select2('order_status', 'Status', `${order.status}, Wachtend op betaling, In behandeling, In de wacht, Geannuleerd, Terugbetaald`)}${select2('customer_user', 'Klant', 'Gast')}</div>
                <div class="order_data_column"><h3>Facturering <a href="#" aria-label="Bewerken">${icon('edit', 13)}</a></h3><div class="address">${address}<p><strong>E-mailadres:</strong> <a href="mailto:${order.email}">${order.email}</a></p><p><strong>Telefoon:</strong> <a href="tel:0612345078">06 12345078</a></p></div></div>
                <div class="order_data_column"><h3>Verzending <a href="#" aria-label="Bewerken">${icon('edit', 13)}</a></h3><div class="address">${address}</div></div>
              </div>
            </div></div></div>
            <div id="woocommerce-order-items" class="postbox">
              <table class="woocommerce_order_items"><thead><tr><th colspan="2">Artikel</th><th>Kosten</th><th>Aantal</th><th>Totaal</th></tr></thead><tbody id="order_line_items">${each(order.lines, item)}</tbody>
                <tbody id="order_shipping_line_items"><tr class="shipping"><td>${icon('truck', 22)}</td><td>Vast tarief</td><td>&nbsp;</td><td>&nbsp;</td><td>${money('€ 5,95')}</td></tr></tbody></table>
              <div class="inside"><table class="wc-order-totals">${each(Object.entries({ 'Subtotaal artikelen': '€ 157,85', Verzending: '€ 5,95', Besteltotaal: order.total }), ([label, value]) => `<tr><td class="label">${label}:</td><td width="1%"></td><td class="total">${money(value)}</td></tr>`)}</table><button type="button" class="button">Terugbetalen</button></div>
            </div>
          </div>
        </div></form>
      </div></div></div>`,
  };
};
