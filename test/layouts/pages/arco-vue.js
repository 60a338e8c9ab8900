import '@arco-design/web-vue/dist/arco.css';
import { Link, Table, Tag } from '@arco-design/web-vue';
import data from 'page-data';
import { createApp, h, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const COLOURS = ['gray', 'orange', 'arcoblue', 'green', 'red'];
const CELLS = {
  id: ({ record }) => h(Link, { href: `#/orders/${record.id}` }, () => record.id),
  status: ({ record }) => h(Tag, { color: COLOURS[record.stage] }, () => record.status),
};
const columns = data.columns.map(({ title, field }) => ({
  title,
  dataIndex: field,
  width: field === 'customer' ? 220 : 150,
  render: CELLS[field],
}));
const list = mountBelow(data, tabs(['ทั้งหมด', ...data.statuses]) + toolbar('ค้นหาคำสั่งซื้อ', ['ส่งออก', 'พิมพ์ใบปะหน้า']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp(() =>
  h(Table, {
    columns,
    data: shown.value,
    rowKey: 'id',
    rowSelection: { type: 'checkbox', showCheckedAll: true },
    virtualListProps: { height: 520 },
    pagination: false,
  }),
).mount(list);
readyWhen('.arco-tag');
