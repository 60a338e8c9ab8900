import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #252931; background: #f5f6f9 } a { color: #1966ff; text-decoration: none } .index_top { padding: 12px 24px; background: #fff; font-size: 18px } .index_layout { display: flex } .index_menu { width: 130px; padding: 10px 24px } .index_menu a { display: block; padding: 9px 0; color: inherit } .index_content { flex: 1; margin: 14px 20px 0 0; padding: 0 20px; background: #fff } .index_tabs { display: flex; gap: 26px; margin-bottom: 12px } input, button { padding: 5px 10px } .index_cols { display: grid; grid-template-columns: 1fr 130px 130px 130px 210px 90px; gap: 12px; padding: 10px 14px } .index_head { margin-top: 12px; background: #f4f5f7 }
  .index_order { margin-top: 12px; border: 1px solid #e9eaed; border-radius: 4px } .index_bar { display: flex; gap: 24px; padding: 7px 14px; background: #f8f9fa; color: #565960 } .index_goods { display: flex; gap: 10px; align-items: center; margin-bottom: 4px } .index_sub { color: #898b8f }
</style>`;
const goods = ({ name, quantity }) =>
  `<div class="index_goods"><img alt="" width="36" src="${photo(name)}"><a href="#goods">${name}</a><span class="index_sub">x${quantity}</span></div>`;
const card = (
  row,
) => `<div class="index_order"><div class="index_bar"><input type="checkbox"><span>订单编号 ${row.id} ${icon('copy', 12)}</span><span>下单时间 ${row.date} ${clock(row)}</span><span>支付方式 ${row.method}</span></div>
  <div class="index_cols"><div>${each(row.lines, goods)}</div><div><b>${row.total}</b></div><div>${row.customer}</div><div>${row.status}</div><div>${row.tracking ? `<div>${row.tracking}</div><div class="index_sub">${row.carrier}</div>` : '-'}</div><div><div><a href="#detail/${row.id}">订单详情</a></div>${row.stage === 1 ? '<div><a href="#ship">发货</a></div>' : ''}</div></div></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="index_top"><b>抖店</b></div><div class="index_layout"><div class="index_menu">${named('首页, 商品管理, 订单管理, 用户运营, 数据罗盘, 售后工作台', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="index_content"><h2>订单管理</h2><div class="index_tabs"><a href="#">全部</a>${each(statuses, (status) => `<span>${status}</span>`)}</div><div><input size="32" placeholder="请输入订单编号"> ${buttons(['查询', '重置', '导出订单'])}</div>
  <div class="index_cols index_head">${named('商品信息, 商家收入金额, 消费者, 订单状态, 物流单号, 操作', (name) => `<div>${name}</div>`)}</div><div>${each(rows, card)}</div><p>共 ${rows.length} 条</p></div></div>`,
});
