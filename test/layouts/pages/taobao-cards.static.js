import { each } from '../../corpus/lib/page.js';
import { clock, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 12px/1.5 tahoma, sans-serif; color: #3c3c3c } a { color: #3366cc; text-decoration: none } p { margin: 2px 0 }
  #header { padding: 14px 40px; background: #1f6bff; color: #fff; font-size: 18px } #content { display: flex; gap: 20px; padding: 14px 40px } .side-menu { width: 130px; margin: 0 } .side-menu dt { font-weight: bold } .side-menu dd { margin: 8px 0 } #sold_container { flex: 1 }
  .search-mod label { margin-right: 16px } .tabs-mod { margin: 14px 0; border-bottom: 2px solid #e8e8e8 } .tabs-mod span { display: inline-block; padding: 6px 18px; font-weight: bold } .tabs-mod :first-child { color: #ff6000 }
  table { width: 100%; border-collapse: collapse; table-layout: fixed } td, th { padding: 8px; text-align: center; vertical-align: top } th { background: #f5f5f5; font-weight: 400 }
  .trade-order-main { margin-top: 10px; border: 1px solid #daf3ff } .item-mod__head td { background: #eaf8ff; text-align: left } .item-mod__head label { margin-right: 24px }
  .item-mod__body td[rowspan] { border-left: 1px solid #daf3ff } .production-mod { display: flex; gap: 10px; text-align: left } .muted { color: #999 }
</style>`;
const COLS = `<colgroup>${each([30, 7, 9, 11, 16, 9, 18], (width) => `<col style="width:${width}%">`)}</colgroup>`;
const ACTIONS = ['关闭交易', '发货', '延长收货时间', '评价', '备注'];

const shared = (row) =>
  each(
    [
      `<p><a href="#buyer">${row.customer}</a></p>`,
      `<p>${row.status}</p>`,
      `<p><strong>${row.total}</strong></p>`,
      `<p><a href="#detail">详情</a></p><p><a href="#action">${ACTIONS[row.stage]}</a></p>${row.tracking && `<p class="muted">${row.carrier}</p><p><span>运单号：</span><span>${row.tracking}</span></p>`}`,
    ],
    (cell) => `<td rowspan="${row.lines.length}"><div>${cell}</div></td>`,
  );
const order = (row) => `
  <div class="trade-order-main">
    <table class="item-mod__head"><tbody><tr><td><label><input type="checkbox"><span>订单号</span><span>：</span><span>${row.id}</span></label><label><span>创建时间</span><span>：</span><span>${row.date} ${clock(row)}</span></label></td></tr></tbody></table>
    <table class="item-mod__body">${COLS}<tbody>${each(
      row.lines,
      ({ name, quantity }, index) =>
        `<tr><td><div class="production-mod"><img width="50" height="50" alt="" src="${photo(name)}"><div><p><a href="#item">${name}</a></p><p class="muted">规格：标准装</p></div></div></td><td><p>${quantity}</p></td><td><a href="#refund">售后服务</a></td>${index ? '' : shared(row)}</tr>`,
    )}</tbody></table>
  </div>`;

export default ({ rows }) => ({
  head,
  body: `
    <div id="header">卖家中心</div>
    <div id="content">
      <dl class="side-menu"><dt>交易管理</dt>${named('已卖出的宝贝, 评价管理, 退款管理', (name) => `<dd><a href="#">${name}</a></dd>`)}<dt>物流管理</dt>${named('发货, 物流工具, 电子面单', (name) => `<dd><a href="#">${name}</a></dd>`)}</dl>
      <div id="sold_container">
        <div class="search-mod">${named('宝贝名称, 买家昵称, 订单编号', (name) => `<label>${name}：<input type="text" size="14"></label>`)}<label>订单状态：<select>${options('全部, 等待买家付款, 买家已付款')}</select></label><button type="button">搜索订单</button> <button type="button">批量导出</button></div>
        <div class="tabs-mod">${named('近三个月订单, 等待买家付款, 等待发货, 已发货, 退款中, 成功的订单, 关闭的订单', (name) => `<span>${name}</span>`)}</div>
        <table>${COLS}<thead><tr>${named('宝贝, 数量, 售后, 买家, 交易状态, 实收款, 操作', (name) => `<th>${name}</th>`)}</tr></thead></table>
        <p><label><input type="checkbox">全选</label> <button type="button">批量发货</button> <button type="button">批量备注</button></p>
        ${each(rows, order)}
        <p align="right">共 ${rows.length} 条 <button type="button" disabled>上一页</button> 1 <button type="button" disabled>下一页</button></p>
      </div>
    </div>`,
});
