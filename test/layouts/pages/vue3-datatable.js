import '@bhplugin/vue3-datatable/dist/style.css';
import Vue3Datatable from '@bhplugin/vue3-datatable';
import data from 'page-data';
import { createApp } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { furnitureStyle } from '../lib/furniture.js';

document.head.insertAdjacentHTML('beforeend', furnitureStyle);
createApp({
  components: { Vue3Datatable },
  data: () => ({
    search: '',
    rows: data.rows,
    columns: data.columns.map(({ title, field }) => ({ title, field, isUnique: field === 'id' })),
  }),
  template: `
    <div class="bar"><input v-model="search" type="text" placeholder="Pesquisar..."><button type="button">Nova encomenda</button></div>
    <vue3-datatable :rows="rows" :columns="columns" :search="search" sortable has-checkbox pagination-info="A mostrar {0} a {1} de {2} registos" no-data-content="Sem resultados">
      <template #id="{ value }"><a :href="'#/encomendas/' + value.number">{{ value.id }}</a></template>
      <template #status="{ value }"><span class="pill">{{ value.status }}</span></template>
    </vue3-datatable>`,
}).mount(mount(data));
readyWhen('td .pill');
