import Aura from '@primeuix/themes/aura';
import data from 'page-data';
import { hu } from 'primelocale/hu.json';
import Button from 'primevue/button';
import Column from 'primevue/column';
import PrimeVue from 'primevue/config';
import DataTable from 'primevue/datatable';
import Tag from 'primevue/tag';
import { createApp, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const host = mountBelow(data, toolbar('Keresés', ['Exportálás', 'Új rendelés']));
const shown = shallowRef([]);
showFiltered(data, (rows) => {
  shown.value = rows;
});
createApp({
  components: { Button, Column, DataTable, Tag },
  setup: () => ({ shown, columns: data.columns }),
  template: `
    <DataTable :value="shown" dataKey="id" paginator :rows="10" :rowsPerPageOptions="[10, 25, 50]">
      <Column selectionMode="multiple" />
      <Column v-for="{ title, field } in columns" :key="field" :field="field" :header="title" sortable>
        <template v-if="field === 'status'" #body="{ data }"><Tag :value="data.status" /></template>
      </Column>
      <Column><template #body><Button label="Sztornó" size="small" text /></template></Column>
    </DataTable>`,
})
  .use(PrimeVue, { theme: { preset: Aura }, locale: hu })
  .mount(host);
readyWhen('.p-tag');
