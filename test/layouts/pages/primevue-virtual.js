import Aura from '@primeuix/themes/aura';
import data from 'page-data';
import { it } from 'primelocale/it.json';
import Column from 'primevue/column';
import PrimeVue from 'primevue/config';
import DataTable from 'primevue/datatable';
import Tag from 'primevue/tag';
import { createApp, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const host = mountBelow(data, toolbar('Cerca un ordine', ['Esporta', 'Nuovo ordine']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp({
  components: { Column, DataTable, Tag },
  setup: () => ({ shown, columns: data.columns, severities: ['secondary', 'warn', 'info', 'success', 'danger'] }),
  template: `
    <DataTable :value="shown" dataKey="id" scrollable scrollHeight="590px" :virtualScrollerOptions="{ itemSize: 54 }">
      <Column v-for="{ title, field } in columns" :key="field" :field="field" :header="title" style="width: 14%; height: 54px; box-sizing: border-box">
        <template v-if="field === 'status'" #body="{ data }"><Tag :value="data.status" :severity="severities[data.stage]" /></template>
      </Column>
    </DataTable>`,
})
  .use(PrimeVue, { theme: { preset: Aura }, locale: it })
  .mount(host);
readyWhen('.p-tag');
