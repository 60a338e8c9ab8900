import { NButton, NConfigProvider, NDataTable, NTag, zhTW } from 'naive-ui';
import data from 'page-data';
import { createApp, h, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const TYPES = ['default', 'warning', 'info', 'success', 'error'];
const tag = (row) => h(NTag, { type: TYPES[row.stage], size: 'small' }, () => row.status);
const columns = [
  { type: 'selection', fixed: 'left' },
  ...data.columns.map(({ title, field }) => ({
    title,
    key: field,
    width: 170,
    fixed: field === 'id' ? 'left' : undefined,
    render: field === 'status' ? tag : undefined,
  })),
  {
    title: '操作',
    key: 'actions',
    width: 90,
    fixed: 'right',
    render: () => h(NButton, { text: true, type: 'primary' }, () => '查看'),
  },
];
const host = mountBelow(data, toolbar('輸入訂單編號、姓名或物流單號', ['匯出報表', '列印出貨單']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp(() =>
  h(NConfigProvider, { locale: zhTW }, () =>
    h(NDataTable, {
      columns,
      data: shown.value,
      maxHeight: 560,
      scrollX: 1330,
      virtualScroll: true,
      rowKey: (row) => row.id,
    }),
  ),
).mount(host);
readyWhen('.n-tag');
