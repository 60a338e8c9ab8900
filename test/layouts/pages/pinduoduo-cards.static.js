import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 12px/1.6 system-ui, sans-serif; color: #333; background: #f0f2f5 } a { color: #1a78ff; text-decoration: none } .header { padding: 12px 20px; background: #fff; color: #e02e24; font-size: 18px } .layout { display: flex; gap: 12px; margin-top: 10px } .menu { width: 120px; padding: 10px 20px; background: #fff } .menu a { display: block; padding: 7px 0; color: inherit } .main { flex: 1; padding: 0 20px 20px; background: #fff } .cols { display: grid; grid-template-columns: 1fr 110px 110px 170px 90px; gap: 12px; padding: 9px 12px } .list-head { margin-top: 12px; background: #f5f5f5 } .package { margin-top: 10px; border: 1px solid #e8e8e8 } .package-head { display: flex; gap: 28px; padding: 6px 12px; background: #f7f8fa } .package-foot { padding: 5px 12px; border-top: 1px dashed #e8e8e8; color: #666 } .goods { display: flex; gap: 8px; align-items: center; margin-bottom: 4px } .actions a { display: block }
</style>`;
const goods = ({ name, quantity }) =>
  `<div class="goods"><img alt="" width="38" src="${photo(name)}"><a href="#goods">${name}</a><span>×${quantity}</span></div>`;
const card = (row) =>
  `<div class="package"><div class="package-head"><input type="checkbox"><span>订单编号：${row.id} <a href="#copy">复制</a></span><span>下单时间：${row.date} ${clock(row)}</span></div><div class="cols"><div>${each(row.lines, goods)}</div><div>${row.status}</div><div><b>${row.total}</b></div><div>${row.customer}</div><div class="actions"><a href="#detail">查看详情</a><a href="#remark">添加备注</a></div></div>${row.tracking && `<div class="package-foot"><span>快递公司：${row.carrier}</span>　<span>快递单号：${row.tracking}</span></div>`}</div>`;

export default ({ rows }) => ({
  head,
  body: `<div class="header"><b>拼多多</b> 商家后台</div><div class="layout"><div class="menu"><b>发货管理</b>${named('订单查询, 发货中心, 物流工具, 售后工作台, 商品列表, 资金中心', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="main"><h2>订单查询</h2><div>${named('订单编号, 商品ID, 快递单号', (name) => `<label>${name} <input placeholder="请输入"></label> `)}${buttons(['查询', '重置', '批量导出'])}</div><div class="cols list-head">${named('商品信息, 订单状态, 实收金额, 收货人, 操作', (name) => `<div>${name}</div>`)}</div><div>${each(rows, card)}</div><p>共有 ${rows.length} 条</p></div></div>`,
});
