import 'vuestic-ui/css';
import data from 'page-data';
import { createApp } from 'vue';
import { createVuestic } from 'vuestic-ui';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const list = mount(data);
createApp({
  data: () => ({
    search: '',
    rows: data.rows,
    colours: ['secondary', 'warning', 'info', 'success', 'danger'],
    columns: data.columns.map(({ title, field }) => ({ key: field, label: title })),
  }),
  template: `
    <div style="display:flex;justify-content:space-between;margin-bottom:12px"><VaInput v-model="search" placeholder="Caută comenzi" style="flex:0 0 300px" /><VaButton>Adaugă comandă</VaButton></div>
    <VaDataTable :items="rows" :columns="columns" :filter="search" height="580px" virtual-scroller sticky-header striped>
      <template #cell(status)="{ rowData }"><VaChip size="small" :color="colours[rowData.stage]">{{ rowData.status }}</VaChip></template>
    </VaDataTable>`,
})
  .use(createVuestic())
  .mount(list);
readyWhen('td .va-chip');
