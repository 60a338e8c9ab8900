import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.6 system-ui, sans-serif; color: #444; background: #f8f8f8 } a { color: inherit; text-decoration: none } ul { margin: 0; padding: 0; list-style: none } .page-container { display: flex } .sidebar { width: 200px; padding: 14px; background: #004d5a; color: #fff } .navigation li { padding: 9px 0 } .content { flex: 1; padding: 16px 24px }
  .top-row, .status-list { display: flex; gap: 12px; margin-bottom: 14px } .top-row input { flex: 1 } input, .btn { padding: 8px 16px; border: 1px solid #eee; border-radius: 20px; background: #fff } .btn-tiffany { background: #76e8cd } .status-list a { flex: 1; padding: 10px 14px; border: 1px solid #eee; border-radius: 6px; background: #fff } .status-list b { display: block; font-size: 20px }
  .panel { border: 1px solid #eee; background: #fff } .panel-title { margin: 0; padding: 12px 16px; font-size: 16px } .media { display: flex; gap: 14px; align-items: center; padding: 12px 16px; border-top: 1px solid #eee } .media-left { padding: 8px 12px; border-radius: 50%; background: #eee } .media-body { flex: 1 } .media-heading { color: #00778a; font-weight: 600 } .list-inline { display: flex; gap: 18px; font-size: 13px } .text-muted { color: #888 } .media-right { width: 150px } .status-mark { display: inline-block; width: 8px; height: 8px; border-radius: 50% }
</style>`;
const COLOURS = ['#555', '#2196f3', '#ff9800', '#4caf50', '#f44336'];
const fact = (label, value) => `<li><span class="text-muted">${label}:</span> <bdi>${value}</bdi></li>`;
const entry = (row) => `<li class="media"><input type="checkbox"><div class="media-left">${icon('user')}</div>
  <div class="media-body"><a class="media-heading" href="#order/${row.number}">${row.customer}</a>
    <ul class="list-inline">${fact('رقم الطلب', row.id)}<li class="text-muted">${icon('home', 12)} ${row.city}</li><li><span class="status-mark" style="background:${COLOURS[row.stage]}"></span> ${row.status}</li></ul>
    <ul class="list-inline">${fact('الدفع', row.method)}${row.tracking && fact('رقم البوليصة', row.tracking)}</ul></div>
  <div class="media-right"><small class="text-muted">الإجمالي</small><br><b>${row.total}</b></div><time class="text-muted">${row.date}</time></li>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="page-container"><div class="sidebar"><h3>متجر طيب نجد</h3><ul class="navigation">${named('الرئيسية, المنتجات, الطلبات, العملاء, التقارير, الأسئلة والتقييمات', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul></div>
  <div class="content"><div class="top-row"><button type="button" class="btn btn-tiffany">${icon('plus')} طلب جديد</button><input placeholder="ابحث برقم الطلب، اسم العميل، رقم الشحنة"><button type="button" class="btn">تصفية</button><button type="button" class="btn">خدمات</button></div>
  <div class="status-list">${each(statuses, (status, stage) => `<a href="#"><b>${rows.filter((row) => row.stage === stage).length}</b>${status}</a>`)}</div>
  <div class="panel"><h6 class="panel-title">الطلبات</h6><ul class="media-list">${each(rows, entry)}</ul></div></div></div>`,
});
