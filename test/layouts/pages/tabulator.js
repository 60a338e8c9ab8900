import 'tabulator-tables/dist/css/tabulator.min.css';
import data from 'page-data';
import { TabulatorFull as Tabulator } from 'tabulator-tables';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

new Tabulator(mount(data), {
  data: data.rows,
  height: 640,
  layout: 'fitDataStretch',
  rowHeader: { formatter: 'rowSelection', titleFormatter: 'rowSelection', headerSort: false, frozen: true, width: 40 },
  columns: data.columns.map((column) => ({
    ...column,
    frozen: column.field === 'id',
    hozAlign: column.field === 'total' ? 'right' : 'left',
    headerFilter: ['id', 'customer'].includes(column.field) ? 'input' : undefined,
  })),
});
readyWhen('.tabulator-row');
