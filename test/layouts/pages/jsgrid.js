import '../lib/jquery.js';
import 'jsgrid/dist/jsgrid.css';
import 'jsgrid/dist/jsgrid-theme.css';
import 'jsgrid/dist/jsgrid.js';
import 'jsgrid/dist/i18n/jsgrid-ka.js';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { draw, menuIcon, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 13px sans-serif; background: #ecf0f5 } a { color: #3c8dbc } .main-header { padding: 14px 16px; background: #6d1f35; color: #fff; font-size: 17px } .main-sidebar { float: left; width: 160px; height: 750px; background: #222d32 } .main-sidebar a { display: block; padding: 13px; color: #b8c7ce; text-decoration: none }
  .content-wrapper { margin-left: 160px; padding: 1px 16px } .breadcrumb { float: right; margin-top: 22px } .box { padding: 10px; border-top: 3px solid #6d1f35; background: #fff }
</style><div class="main-header">ღვინის სახლი</div><div class="main-sidebar">${named('მთავარი, შეკვეთები, მიწოდება, მყიდველები, ანგარიშები', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
<div class="content-wrapper"><div class="breadcrumb"><a href="#">მთავარი</a> › გაყიდვები</div><h2>შეკვეთები</h2><div class="box"><div id="list"></div></div></div>`);
const WIDTHS = { customer: 170, tracking: 125, status: 115 };
const matches = (filter) => (row) =>
  data.columns.every(({ field }) => row[field].toLowerCase().includes(filter[field].trim().toLowerCase()));

window.jsGrid.locale('ka');
window.jQuery(list).jsGrid({
  width: '100%',
  height: '640px',
  filtering: true,
  sorting: true,
  paging: true,
  autoload: true,
  controller: { loadData: (filter) => data.rows.filter(matches(filter)) },
  fields: data.columns.map(({ title, field }) => ({
    name: field,
    title,
    type: 'text',
    width: WIDTHS[field] ?? 90,
    align: field === 'total' ? 'right' : 'left',
  })),
});
readyWhen('.jsgrid-alt-row');
