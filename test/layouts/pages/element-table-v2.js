import 'element-plus/dist/index.css';
import { ElButton, ElTableV2, ElTag } from 'element-plus';
import data from 'page-data';
import { createApp, h, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const TYPES = ['info', 'warning', 'primary', 'success', 'danger'];
const tag = ({ rowData }) => h(ElTag, { type: TYPES[rowData.stage] }, () => rowData.status);
const columns = [
  ...data.columns.map(({ title, field }) => ({
    key: field,
    dataKey: field,
    title,
    width: field === 'tracking' ? 200 : 160,
    fixed: field === 'id',
    cellRenderer: field === 'status' ? tag : undefined,
  })),
  {
    key: 'actions',
    title: '操作',
    width: 100,
    fixed: 'right',
    cellRenderer: () => h(ElButton, { size: 'small' }, () => '詳細'),
  },
];
const list = mountBelow(data, toolbar('注文番号・購入者で検索', ['CSV出力', '一括発送']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp(() => h(ElTableV2, { columns, data: shown.value, width: 1230, height: 600, fixed: true })).mount(list);
readyWhen('.el-tag');
