import 'tui-grid/dist/tui-grid.css';
import data from 'page-data';
import Grid from 'tui-grid';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, named, options } from '../lib/parts.js';

const WIDTHS = { id: 140, phone: 130, product: 150, tracking: 130 };
const el = draw(`<style>
  body { margin: 0; font: 13px sans-serif; color: #333 } #gnb { display: flex; gap: 30px; margin: 0; padding: 14px 24px; list-style: none; background: #2f3b52 } #gnb a { color: #fff; text-decoration: none }
  #container { padding: 4px 24px } .tbl_search { width: 100%; border-collapse: collapse } .tbl_search :is(th, td) { padding: 7px 12px; border: 1px solid #ddd; text-align: left } .tbl_search th { width: 110px; background: #f5f6f8 }
  .list_top { display: flex; justify-content: space-between; margin: 14px 0 8px } em { color: #e5412f; font-style: normal }
</style>
<ul id="gnb">${named('소담상회 관리자, 주문관리, 상품관리, 고객관리, 게시판, 통계', (name) => `<li><a href="#">${name}</a></li>`)}</ul>
<div id="container"><h2>전체 주문 조회</h2>
  <form id="search"><table class="tbl_search"><tr><th>검색어</th><td><input name="keyword" size="36" placeholder="주문번호, 주문자, 송장번호"> <button>검색</button></td><th>판매처</th><td><select>${options('전체, 자사몰, 오픈마켓')}</select></td></tr></table></form>
  <div class="list_top"><span>검색결과 <em id="count">${data.rows.length}</em>건</span><span>${named('배송중 처리, 주문 취소, 엑셀 다운로드', (name) => `<button type="button">${name}</button> `)}</span></div>
  <div id="list"></div>
</div>`);

const copies = (rows) => rows.map((row) => ({ ...row }));
Grid.setLanguage('ko');
const grid = new Grid({
  el,
  usageStatistics: false,
  data: copies(data.rows),
  bodyHeight: 500,
  rowHeaders: ['checkbox', 'rowNum'],
  columnOptions: { frozenCount: 1, resizable: true },
  columns: data.columns.map(({ title, field }) => ({
    header: title,
    name: field,
    width: WIDTHS[field],
    align: field === 'total' ? 'right' : 'center',
    sortable: field === 'id' || field === 'customer',
  })),
});
document.getElementById('search').addEventListener('submit', (event) => {
  event.preventDefault();
  const rows = data.rows.filter(contains(data.columns, event.target.keyword.value));
  grid.resetData(copies(rows));
  document.getElementById('count').textContent = rows.length;
});
readyWhen('td[data-column-name="total"]');
