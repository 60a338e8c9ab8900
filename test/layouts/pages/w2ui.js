import 'w2ui/w2ui-2.0.min.css';
import data from 'page-data';
import { w2grid, w2layout, w2sidebar, w2utils } from 'w2ui';
import { readyWhen } from '../../corpus/lib/page.js';
import { draw } from '../lib/parts.js';

const SIZES = { customer: '150px', email: '100%', tracking: '130px', status: '130px' };

w2utils.settings.phrases = {
  'All Fields': 'Kõik väljad',
  Search: 'Otsi',
  'Add New': 'Lisa uus',
  Delete: 'Kustuta',
  of: '/',
};
const grid = new w2grid({
  name: 'orders',
  header: 'Müügitellimused',
  show: {
    header: true,
    toolbar: true,
    footer: true,
    lineNumbers: true,
    selectColumn: true,
    toolbarAdd: true,
    toolbarDelete: true,
  },
  defaultOperator: { text: 'contains' },
  searches: data.columns.map(({ title, field }) => ({ field, label: title, type: 'text' })),
  columns: data.columns.map(({ title, field }) => ({
    field,
    text: title,
    size: SIZES[field] ?? '100px',
    sortable: true,
    style: field === 'total' ? 'text-align: right' : '',
  })),
  records: data.rows.map((row, index) => ({ ...row, recid: index + 1 })),
});
const sidebar = new w2sidebar({
  name: 'menu',
  nodes: Object.entries({ Müük: ['Tellimused', 'Arved', 'Tagastused'], Ladu: ['Tooted', 'Saatelehed'] }).map(
    ([text, names]) => ({
      id: text,
      text,
      group: true,
      expanded: true,
      nodes: names.map((name) => ({ id: name, text: name, selected: name === 'Tellimused' })),
    }),
  ),
});
const layout = new w2layout({
  name: 'layout',
  box: draw('<div id="list" style="position: absolute; inset: 0; font-family: sans-serif"></div>'),
  panels: [
    {
      type: 'top',
      size: 44,
      html: '<b>Põhjala Kaubamaja</b> · Klienditugi',
      style: 'padding: 12px; background: #35506b; color: #fff',
    },
    { type: 'left', size: 160, resizable: true },
    { type: 'main' },
  ],
});
layout.html('left', sidebar);
layout.html('main', grid);
readyWhen('tr[recid="1"]');
