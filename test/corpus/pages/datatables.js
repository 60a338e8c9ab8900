import 'bootstrap/dist/css/bootstrap.min.css';
import 'datatables.net-dt/css/dataTables.dataTables.css';
import DataTable from 'datatables.net-dt';
import data from 'page-data';
import { readyWhen } from '../lib/page.js';
import { badge, shell } from './shell.js';

const RENDER = {
  id: { display: (id) => `<a href="#order">${id}</a>` },
  status: { display: (_status, _type, row) => badge(row) },
};

document.getElementById('root').innerHTML = shell({
  brand: 'Backoffice',
  heading: 'Sales orders',
  content: '<table id="orders" class="display compact nowrap" style="font-size:12px"></table>',
});
new DataTable('#orders', {
  data: data.rows,
  columns: [
    ...data.columns.map(({ title, field }) => ({ title, data: field, render: RENDER[field] })),
    {
      title: 'Actions',
      data: null,
      orderable: false,
      searchable: false,
      defaultContent: '<button class="btn btn-sm btn-link py-0">View</button>',
    },
  ],
  order: [],
  pageLength: 25,
});
readyWhen('#orders .badge');
