import HyperList from 'hyperlist';
import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const style = `<style>
  .heading, .vrow { display: flex; align-items: center; box-sizing: border-box; width: 100%; height: 42px; border-bottom: 1px solid #e5e7eb } .heading { background: #eef2f6; font-weight: 600 } .col { flex: 1; padding: 0 8px } .col-tracking { flex: 1.4 } .col-total { text-align: right }
</style>`;
const cells = (text) => each(data.columns, (column) => `<div class="col col-${column.field}">${text(column)}</div>`);
const config = (rows) => ({
  height: 540,
  itemHeight: 42,
  total: rows.length,
  generate(index) {
    const element = document.createElement('div');
    element.innerHTML = cells(({ field }) => rows[index][field]);
    return element;
  },
});

const container = mountBelow(
  data,
  `${style}${toolbar('Aufträge durchsuchen', ['Pickliste', 'CSV-Export'])}<div class="heading">${cells(({ title }) => title)}</div>`,
);
const list = new HyperList(container, config(data.rows));
showFiltered(data, (rows) => list.refresh(container, config(rows)));
readyWhen('.vrow .col');
