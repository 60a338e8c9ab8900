import { each } from '../../corpus/lib/page.js';
import { icon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.4 "Segoe UI", system-ui, sans-serif; color: #212121 } a { color: #007e87; text-decoration: none } .product-menu-bar { padding: 12px 20px; background: #282828; color: #fff } .nav-bar, .command-bar { display: flex; gap: 22px; padding: 8px 30px; border-bottom: 1px solid #e1e1e1 } .command-bar { padding-left: 0 } .command-bar button { border: 0; background: none; font: inherit } .ms-nav-cardform { padding: 8px 30px } .title { font-size: 26px; font-weight: 300 } .ms-nav-layout { display: flex; gap: 30px } .ms-nav-layout-body { flex: 1 } .ms-nav-layout-factbox { width: 270px }
  .ms-nav-band-header { margin: 12px 0 6px; border-bottom: 1px solid #505c6d; font-size: 15px; font-weight: 600 } .ms-nav-columns { columns: 2; column-gap: 30px } .ms-nav-edit-control-container { display: flex; padding: 2px 0; break-inside: avoid } .ms-nav-edit-control-caption { width: 170px; color: #505c6d } .ms-nav-edit-control-value { flex: 1 } .stringcontrol-read { display: block; min-height: 18px; padding: 2px 6px; background: #f2f2f3 } table { width: 100%; margin-bottom: 8px; border-collapse: collapse } th { color: #505c6d; font-size: 12px; font-weight: 400; text-align: left } td, th { padding: 5px; border: 1px solid #e5e7e9 }
</style>`;
const fields = (group, values) =>
  each(
    Object.entries(values),
    ([label, value], index) =>
      `<div class="ms-nav-edit-control-container"><a class="ms-nav-edit-control-caption" id="${group}${index}lbl" role="button" tabindex="-1">${label}</a><div class="ms-nav-edit-control-value"><span class="stringcontrol-read" role="textbox" aria-readonly="true" aria-labelledby="${group}${index}lbl" tabindex="0">${value}</span></div></div>`,
  );
const columns = (group, values) => `<div class="ms-nav-columns">${fields(group, values)}</div>`;
const band = (title, body) =>
  `<div class="ms-nav-band"><div class="ms-nav-band-header"><span role="button" aria-expanded="true" tabindex="0">${title}</span></div><div class="ms-nav-band-body">${body}</div></div>`;
const line = ([name, code, price, quantity, total]) =>
  `<tr role="row">${each(['Vare', `<a href="#item">${code}</a>`, name, quantity, 'STK', price, total], (value) => `<td role="gridcell"><span>${value}</span></td>`)}</tr>`;

export default (order) => ({
  head,
  body: `<div class="product-menu-bar" role="banner"><b>Dynamics 365 Business Central</b></div><div class="nav-bar" role="navigation"><b>Nordkontor A/S</b>${named('Finans, Likviditetsstyring, Salg, Indkøb', (name) => `<a href="#">${name} ${icon('down', 12)}</a>`)}</div>
  <form class="ms-nav-cardform" role="main" onsubmit="return false"><div>Salgsordre</div><div class="title" role="heading" aria-level="1">${order.id} ∙ ${order.customer}</div><div class="command-bar" role="menubar">${named('Bogfør..., Genåbn, Opret lagerleverance, Udskriv/send, Flere indstillinger', (name) => `<button type="button" role="menuitem">${name}</button>`)}</div>
  <div class="ms-nav-layout"><div class="ms-nav-layout-body">${band('Generelt', columns('b1', { Nummer: order.id, Debitornavn: order.customer, Mail: order.email, Telefonnr: '20 55 01 47', Ordredato: '09-11-2026', Forfaldsdato: '23-11-2026', Sælgerkode: 'JO', Status: order.status }))}
  ${band('Linjer', `<table class="ms-nav-grid" role="grid" aria-label="Linjer"><thead><tr role="row">${named('Type, Nummer, Beskrivelse, Antal, Enhedskode, Enhedspris ekskl. moms, Linjebeløb ekskl. moms', (name) => `<th role="columnheader">${name}</th>`)}</tr></thead><tbody>${each(order.lines, line)}</tbody></table>${columns('b2', { 'Fakturarabat i %': '0', 'I alt ekskl. moms (DKK)': '6.488,00', 'Moms i alt (DKK)': '1.622,00', 'I alt inkl. moms (DKK)': order.total })}`)}
  ${band('Levering og fakturering', columns('b3', { Adresse: 'Havnegade 41', Postnr: '8000', By: 'Aarhus C', Speditørkode: 'POSTNORD', Pakkesporingsnr: order.tracking, Afsendelsesdato: '12-11-2026' }))}</div>
  <div class="ms-nav-layout-factbox" role="complementary">${band('Debitordetaljer', fields('f1', { Debitornr: '30410', 'Kreditmaksimum (RV)': '50.000,00', Betalingsbetingelser: '14 DAGE' }))}${band('Noter', `<p>Leveres til samme indgang som sidst, se ${order.mentioned}.</p><small>10-11-2026 • JO</small>`)}</div></div></form>`,
});
