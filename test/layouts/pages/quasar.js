import 'material-icons/iconfont/filled.css';
import 'quasar/dist/quasar.rtl.prod.css';
import data from 'page-data';
import { QTable, Quasar } from 'quasar';
import lang from 'quasar/lang/ar.js';
import { createApp, h } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const columns = data.columns.map(({ title, field }) => ({
  name: field,
  field,
  label: title,
  align: 'left',
  sortable: true,
}));
createApp(() => h(QTable, { rows: data.rows, columns, rowKey: 'id', pagination: { rowsPerPage: 10 } }))
  .use(Quasar, { lang })
  .mount(mount(data));
readyWhen('.q-table td');
