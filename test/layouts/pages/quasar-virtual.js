import 'material-icons/iconfont/filled.css';
import 'quasar/dist/quasar.prod.css';
import data from 'page-data';
import { QBadge, QIcon, QInput, QTable, QTd, Quasar } from 'quasar';
import lang from 'quasar/lang/pt-BR.js';
import { createApp } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

createApp({
  components: { QBadge, QIcon, QInput, QTable, QTd },
  data: () => ({
    filter: '',
    selected: [],
    rows: data.rows,
    colours: ['grey-7', 'orange', 'blue', 'green', 'red'],
    columns: data.columns.map(({ title, field }) => ({
      name: field,
      field,
      label: title,
      align: field === 'total' ? 'right' : 'left',
    })),
  }),
  template: `
    <q-table style="height: 660px" flat bordered title="Todos os pedidos" :rows="rows" :columns="columns" row-key="id" :filter="filter" selection="multiple" v-model:selected="selected" virtual-scroll :virtual-scroll-item-size="48" :rows-per-page-options="[0]" :pagination="{ rowsPerPage: 0 }">
      <template #top-right><q-input v-model="filter" dense debounce="300" placeholder="Pesquisar"><template #append><q-icon name="search" /></template></q-input></template>
      <template #body-cell-status="props"><q-td :props="props"><q-badge :color="colours[props.row.stage]" :label="props.value" /></q-td></template>
    </q-table>`,
})
  .use(Quasar, { lang })
  .mount(mount(data));
readyWhen('td .q-badge');
