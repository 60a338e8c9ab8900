import { NButton, NConfigProvider, NDataTable, NTag, zhTW } from 'naive-ui';
import data from 'page-data';
import { createApp, h, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const tag = (row) => h(NTag, { type: 'info', size: 'small' }, () => row.status);
const columns = [
  { type: 'selection' },
  ...data.columns.map(({ title, field }) => ({ title, key: field, render: field === 'status' ? tag : undefined })),
  { title: '操作', key: 'actions', render: () => h(NButton, { size: 'small' }, () => '退款') },
];
const pagination = { showSizePicker: true, pageSizes: [10, 20, 50], prefix: ({ itemCount }) => `共 ${itemCount} 筆` };
const host = mountBelow(data, tabs(['全部', ...data.statuses]) + toolbar('搜尋訂單編號或訂購人', ['匯出', '批次出貨']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp(() =>
  h(NConfigProvider, { locale: zhTW }, () =>
    h(NDataTable, { columns, data: shown.value, pagination, rowKey: (row) => row.id }),
  ),
).mount(host);
readyWhen('.n-tag');
