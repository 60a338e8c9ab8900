import 'webix/webix.css';
import data from 'page-data';
import * as webix from 'webix';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const EXTRAS = {
  id: { width: 120, template: (row) => `<a href="#/zamowienia/${row.number}">${row.code}</a>` },
  customer: { width: 180 },
  email: { fillspace: true },
  total: { width: 140, css: { 'text-align': 'right' }, sort: undefined },
};
const columns = data.columns.map(({ title, field }) => ({
  id: field === 'id' ? 'code' : field,
  header: title,
  width: 115,
  sort: 'string',
  ...EXTRAS[field],
}));

function filter() {
  const matches = contains(data.columns, this.getValue());
  webix.$$('orders').filter((row) => matches({ ...row, id: row.code }));
}

webix.ready(() =>
  webix.ui({
    rows: [
      {
        view: 'toolbar',
        css: 'webix_dark',
        padding: 6,
        elements: [
          { view: 'label', label: 'Ceramika Bóbr – zamówienia' },
          { view: 'search', placeholder: 'Szukaj', width: 280, on: { onTimedKeyPress: filter } },
          { view: 'button', value: 'Dodaj', css: 'webix_primary', width: 100 },
        ],
      },
      {
        cols: [
          {
            view: 'sidebar',
            width: 160,
            data: ['Pulpit', 'Zamówienia', 'Faktury', 'Magazyn'].map((value) => ({ id: value, value })),
          },
          {
            view: 'datatable',
            id: 'orders',
            select: 'row',
            leftSplit: 1,
            columns,
            data: data.rows.map((row) => ({ ...row, id: row.number, code: row.id })),
          },
        ],
      },
    ],
  }),
);
readyWhen('.webix_cell a');
