import { defineCustomElements } from '@revolist/revogrid/loader';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

defineCustomElements();
const grid = mount(
  data,
  '<revo-grid theme="material" readonly resize filter style="height:640px"></revo-grid>',
).firstElementChild;
grid.columns = data.columns.map(({ title, field }) => ({
  name: title,
  prop: field,
  sortable: true,
  size: field === 'email' ? 280 : 155,
  pin: field === 'id' ? 'colPinStart' : undefined,
}));
grid.source = data.rows;
readyWhen(() => grid.textContent.includes(data.rows[0].id));
