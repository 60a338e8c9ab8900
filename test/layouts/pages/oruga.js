import '@oruga-ui/theme-oruga/style.css';
import { createOruga, OTable, OTableColumn } from '@oruga-ui/oruga-next';
import data from 'page-data';
import { createApp, h, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';
import { icon } from '../lib/parts.js';

const TURNS = { 'mdi-chevron-left': 90, 'mdi-chevron-right': -90 };
const Arrow = ({ icon: [, name] }) =>
  h('span', { innerHTML: icon('down'), style: { display: 'inline-block', rotate: `${TURNS[name] ?? 0}deg` } });
Arrow.props = ['icon'];
const list = mountBelow(data, toolbar('Hledat objednávku', ['Export', 'Nová objednávka']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp({
  components: { OTable, OTableColumn },
  setup: () => ({ shown, columns: data.columns }),
  template: `
    <o-table :data="shown" row-key="id" paginated :per-page="12" striped hoverable aria-next-label="Další strana" aria-previous-label="Předchozí strana">
      <o-table-column v-for="{ title, field } in columns" :key="field" v-slot="{ row }" :field="field" :label="title" :position="field === 'total' ? 'right' : undefined">
        <span :class="{ pill: field === 'status' }">{{ row[field] }}</span>
      </o-table-column>
    </o-table>`,
})
  .use(createOruga(), { iconComponent: Arrow })
  .mount(list);
readyWhen('td .pill');
