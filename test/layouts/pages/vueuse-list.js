import { useVirtualList } from '@vueuse/core';
import data from 'page-data';
import { createApp, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const style = `<style>
  .line { display: grid; grid-template-columns: 100px 120px 1fr 110px 220px 130px 120px; gap: 12px; align-items: center; box-sizing: border-box; height: 44px; padding: 0 12px; border-bottom: 1px solid #e5e7eb } .line > :last-child { text-align: right } .heading { background: #f8fafc; font-weight: 600 }
</style>`;
const host = mountBelow(
  data,
  style + statusTiles(data) + toolbar('Sök order eller kund', ['Exportera', 'Skriv ut plocklista']),
);
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp({
  setup: () => ({ ...useVirtualList(shown, { itemHeight: 44 }), columns: data.columns }),
  template: `
    <div class="line heading"><div v-for="{ title } in columns" :key="title">{{ title }}</div></div>
    <div v-bind="containerProps" style="height: 500px"><div v-bind="wrapperProps">
      <div v-for="{ data: row } in list" :key="row.id" class="line">
        <div><a :href="'#order/' + row.number">{{ row.id }}</a></div><div>{{ row.date }}</div><div>{{ row.customer }}</div><div>{{ row.method }}</div><div>{{ row.tracking || '–' }}</div><div><span class="pill">{{ row.status }}</span></div><div>{{ row.total }}</div>
      </div>
    </div></div>`,
}).mount(host);
readyWhen('.line .pill');
