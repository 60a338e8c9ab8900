import 'layui/dist/css/layui.css';
import 'layui';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, named } from '../lib/parts.js';

const COLORS = ['gray', 'orange', 'blue', 'green', 'red'];
const WIDTHS = { id: 105, date: 105, customer: 160, method: 210, tracking: 190, status: 130, total: 110 };

draw(`
  <div class="layui-layout layui-layout-admin">
    <div class="layui-header"><div class="layui-logo layui-bg-black">Gốm Việt</div><ul class="layui-nav layui-layout-right"><li class="layui-nav-item"><a href="#">Đăng xuất</a></li></ul></div>
    <div class="layui-side layui-bg-black"><ul class="layui-nav layui-nav-tree">${named('Tổng quan, Đơn hàng, Sản phẩm, Kho hàng, Báo cáo', (name, index) => `<li class="layui-nav-item${index === 1 ? ' layui-this' : ''}"><a href="#">${name}</a></li>`)}</ul></div>
    <div class="layui-body"><div style="padding: 15px">
      <blockquote class="layui-elem-quote">Danh sách đơn hàng</blockquote>
      <form class="layui-form"><div class="layui-inline"><input class="layui-input" name="keyword" placeholder="Mã đơn, khách hàng"></div>
        <button class="layui-btn" lay-submit lay-filter="search"><i class="layui-icon layui-icon-search"></i> Tìm kiếm</button></form><br>
      <table id="list"></table>
    </div></div>
    <div class="layui-footer">© 2026 Gốm Việt</div>
  </div>`);

const { layui } = window;
layui.use(['table', 'form'], () => {
  const status = (row) => `<span class="layui-badge layui-bg-${COLORS[row.stage]}">${row.status}</span>`;
  const actions = () =>
    '<a class="layui-btn layui-btn-xs" lay-event="edit">Sửa</a><a class="layui-btn layui-btn-danger layui-btn-xs" lay-event="cancel">Hủy</a>';
  const table = layui.table.render({
    elem: '#list',
    data: data.rows,
    text: { none: 'Không có dữ liệu' },
    page: {
      countText: ['Tổng ', ' đơn'],
      skipText: ['Đến trang', '', 'Đi'],
      limitTemplet: (size) => `${size} / trang`,
    },
    cols: [
      [
        { type: 'checkbox', fixed: 'left' },
        ...data.columns.map(({ title, field }) => ({
          title,
          field,
          width: WIDTHS[field],
          templet: field === 'status' ? status : undefined,
        })),
        { title: 'Thao tác', fixed: 'right', width: 115, templet: actions },
      ],
    ],
  });
  layui.form.on('submit(search)', ({ field }) => {
    table.reload({ data: data.rows.filter(contains(data.columns, field.keyword)), page: { curr: 1 } });
    return false;
  });
});
readyWhen('td .layui-badge');
