import '@opentiny/vue-theme/base/index.css';
import TinyGrid from '@opentiny/vue-grid';
import TinyGridColumn from '@opentiny/vue-grid-column';
import data from 'page-data';
import { createApp, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const list = mountBelow(data, statusTiles(data) + toolbar('搜索订单号、客户或运单号', ['导出', '批量发货']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp({
  components: { TinyGrid, TinyGridColumn },
  setup: () => ({ shown, columns: data.columns }),
  template: `
    <tiny-grid :data="shown" height="520" show-overflow="tooltip" :optimization="{ scrollY: { gt: 100 } }">
      <tiny-grid-column type="index" width="70" />
      <tiny-grid-column type="selection" width="50" />
      <tiny-grid-column v-for="{ title, field } in columns" :key="field" :field="field" :title="title" :width="field === 'tracking' ? 200 : undefined" />
    </tiny-grid>`,
}).mount(list);
readyWhen('.tiny-grid-body__row');
