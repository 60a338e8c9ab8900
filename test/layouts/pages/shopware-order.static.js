import { each } from '../../corpus/lib/page.js';
import { buttons, furnitureStyle, tabs } from '../lib/furniture.js';

const head = `${furnitureStyle}<style>
  body { display: flex; margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #52667a; background: #f9fafb }
  .sw-admin-menu { width: 170px; min-height: 100vh; background: #303a4f } .sw-admin-menu a { display: block; padding: 10px 20px; color: #d1d9e0 }
  .sw-page { flex: 1; padding: 0 30px } .row { display: flex; justify-content: space-between; align-items: center; gap: 20px } .grow { flex: 1 } .big { font-size: 18px; font-weight: 600 }
  .sw-card { margin-bottom: 14px; padding: 12px 24px; background: #fff; border: 1px solid #d1d9e0 } .sw-block-field__block { padding: 6px 12px; border: 1px solid #d1d9e0 }
  table { width: 100%; border-collapse: collapse } th, td { padding: 6px; text-align: left; border-bottom: 1px solid #eee }
  dl { display: grid; grid-template-columns: auto 110px; width: 300px; margin: 10px 0 0 auto } dd { margin: 0; text-align: right }
  .sw-notifications { position: fixed; right: 230px; top: 8px; width: 300px; padding: 12px; background: #fff; box-shadow: 0 0 8px #aaa }
</style>`;
const field = ([label, value], attributes = '') =>
  `<div class="sw-field grow"><div class="sw-field__label"><label>${label}</label></div><div class="sw-block-field__block" ${attributes}><div class="sw-single-select__selection-text">${value}</div></div></div>`;
const card = (title, body) => `<div class="sw-card"><div class="sw-card__title big">${title}</div>${body}</div>`;
const cells = (tag, texts) =>
  `<tr>${each(texts, (text) => `<${tag}><div class="sw-data-grid__cell-content">${text}</div></${tag}>`)}</tr>`;

export default (order) => ({
  head,
  body: `
    <aside class="sw-admin-menu"><nav>${each(['Dashboard', 'Kataloge', 'Bestellungen', 'Kunden', 'Einstellungen'], (name) => `<a href="#">${name}</a>`)}</nav></aside>
    <div class="sw-page">
      <p><input type="search" placeholder="Finde Produkte, Kunden, Bestellungen …" size="60"></p>
      <div class="smart-bar row"><h2>Bestellung ${order.id}</h2><div>${buttons(['Abbrechen', 'Speichern'])}</div></div>
      <main>
        ${tabs(['Allgemein', 'Details', 'Dokumente'])}
        ${card(
          'Info',
          `<div class="row">
            <div><div class="big">${order.id} - <a href="#kunde">${order.customer}</a> (<a href="mailto:${order.email}">${order.email}</a>)</div><div>am 12. November 2026, 09:41 mit Rechnung</div></div>
            <div><div class="big">${order.totals.Gesamtsumme}</div><div>Zuletzt geändert: 13.11.26, 14:05</div></div>
          </div>
          <div class="row">${each(Object.entries(order.states), (state) => field(state, 'tabindex="0"'))}</div>`,
        )}
        ${card('Versand', `<div class="row">${each(Object.entries(order.facts), (fact) => field(fact))}</div>`)}
        ${card(
          'Positionen',
          `${buttons(['Produkt hinzufügen'])}
          <table class="sw-data-grid__table">
            <thead>${cells('th', ['Menge', 'Name', 'Produktnummer', 'Bruttopreis', 'Steuersatz', 'Gesamt'])}</thead>
            <tbody>${each(order.lines, (line) => cells('td', line))}</tbody>
          </table>
          <dl class="sw-description-list">${each(Object.entries(order.totals), ([label, value]) => `<dt>${label}</dt><dd>${value}</dd>`)}</dl>`,
        )}
      </main>
    </div>
    <div class="sw-notifications" role="alert"><b>Neue Bestellung</b><div>Soeben ist die Bestellung ${order.notice.id} über ${order.notice.total} eingegangen.</div></div>`,
});
