import 'vue3-easy-data-table/dist/style.css';
import data from 'page-data';
import { createApp } from 'vue';
import EasyDataTable from 'vue3-easy-data-table';
import { readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 14px Verdana, sans-serif; background: #eef2f6 } a { color: #0b5394 } nav { display: flex; gap: 22px; padding: 14px 28px; background: #fff; box-shadow: 0 1px 3px #0003 } nav b { margin-right: auto } nav a { text-decoration: none }
  article { margin: 20px 28px; padding: 4px 18px 18px; border-radius: 6px; background: #fff } .filtros { display: flex; justify-content: space-between; margin-bottom: 12px } .estado::before { content: '● '; color: var(--cor) }
</style><nav><b>Conservas do Sado</b>${named('Painel, Encomendas, Faturação, Artigos, Clientes', (name) => `<a href="#">${name}</a>`)}${icon('bell')}</nav><article><h3>Encomendas da loja online</h3><div id="list"></div></article>`);

createApp({
  components: { EasyDataTable },
  data: () => ({
    search: '',
    selected: [],
    rows: data.rows,
    fields: data.columns.map(({ field }) => field),
    headers: data.columns.map(({ title, field }) => ({ text: title, value: field, sortable: field === 'customer' })),
    colours: ['orange', 'steelblue', 'purple', 'green', 'crimson'],
  }),
  template: `
    <div class="filtros"><label>Pesquisar: <input v-model="search" type="text"></label><button type="button" :disabled="!selected.length">Emitir guias</button></div>
    <EasyDataTable v-model:items-selected="selected" :headers="headers" :items="rows" :search-field="fields" :search-value="search" alternating
      rows-per-page-message="linhas por página:" rows-of-page-separator-message="de" empty-message="Sem resultados">
      <template #item-id="{ id, number }"><a :href="'#/encomendas/' + number">{{ id }}</a></template>
      <template #item-status="{ status, stage }"><span class="estado" :style="{ '--cor': colours[stage] }">{{ status }}</span></template>
    </EasyDataTable>`,
}).mount(list);
readyWhen('td .estado');
