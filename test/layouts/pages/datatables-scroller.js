import 'datatables.net-dt/css/dataTables.dataTables.css';
import 'datatables.net-scroller-dt/css/scroller.dataTables.css';
import DataTable from 'datatables.net-dt';
import 'datatables.net-scroller-dt';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

mount(data, '<table id="orders" class="display nowrap" style="width:100%"></table>');
new DataTable('#orders', {
  data: data.rows,
  columns: data.columns.map(({ title, field }) => ({
    title,
    data: field,
    render: field === 'id' ? { display: (id) => `<a href="#ordine">${id}</a>` } : undefined,
  })),
  order: [],
  scrollY: 520,
  scroller: true,
  language: {
    search: 'Cerca:',
    info: 'Risultati da _START_ a _END_ di _TOTAL_ elementi',
    infoFiltered: '(filtrati da _MAX_ elementi totali)',
    thousands: '.',
  },
});
readyWhen('#orders td a');
