import 'bootstrap/dist/css/bootstrap.min.css';
import 'bootstrap-table/dist/bootstrap-table.min.css';
import '../lib/jquery.js';
import 'bootstrap-table/dist/bootstrap-table.js';
import 'bootstrap-table/dist/locale/bootstrap-table-es-MX.js';
import 'bootstrap/js/dist/dropdown.js';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

window.jQuery(mount(data, '<table></table>').firstElementChild).bootstrapTable({
  data: data.rows,
  columns: [{ checkbox: true }, ...data.columns.map((column) => ({ ...column, sortable: true }))],
  locale: 'es-MX',
  pagination: true,
  search: true,
  height: 640,
});
readyWhen('tr[data-index]');
