import '../lib/jquery.js';
import 'paginationjs/dist/pagination.css';
import 'paginationjs/dist/pagination.js';
import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const $ = window.jQuery;
const style = `<style>
  .board { width: 100%; margin-bottom: 16px; border-top: 2px solid #333; border-collapse: collapse; text-align: center } .board th, .board td { padding: 10px; border-bottom: 1px solid #ddd } .board th { background: #f7f7f7 }
</style>`;
const line = (row) =>
  `<tr><td><input type="checkbox"></td>${each(data.columns, ({ field }) => `<td>${field === 'id' ? `<a href="#order">${row.id}</a>` : row[field]}</td>`)}</tr>`;

mountBelow(
  data,
  style + tabs(['전체', ...data.statuses]) + toolbar('주문번호, 주문자명', ['엑셀 다운로드']),
).innerHTML =
  `<table class="board"><thead><tr><th><input type="checkbox"></th>${each(data.columns, ({ title }) => `<th>${title}</th>`)}</tr></thead><tbody id="data-container"></tbody></table><div id="pagination-container"></div>`;
showFiltered(data, (rows) =>
  $('#pagination-container').pagination({
    dataSource: rows,
    pageSize: 10,
    callback: (shown) => $('#data-container').html(each(shown, line)),
  }),
);
readyWhen('#data-container a');
