import 'bootstrap/dist/css/bootstrap.css';
import 'bootstrap-vue-next/dist/bootstrap-vue-next.css';
import {
  BApp,
  BBadge,
  BButton,
  BFormInput,
  BNavbar,
  BNavbarBrand,
  BNavbarNav,
  BNavItem,
  BPagination,
  BTable,
} from 'bootstrap-vue-next';
import data from 'page-data';
import { createApp } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';

createApp({
  components: { BApp, BBadge, BButton, BFormInput, BNavbar, BNavbarBrand, BNavbarNav, BNavItem, BPagination, BTable },
  data: () => ({
    items: data.rows,
    total: data.rows.length,
    filter: '',
    page: 1,
    variants: ['warning', 'info', 'primary', 'success', 'secondary'],
    filterable: data.columns.map(({ field }) => field),
    fields: [
      ...data.columns.map(({ title, field }) => ({
        key: field,
        label: title,
        sortable: ['id', 'customer', 'status'].includes(field),
      })),
      { key: 'actions', label: 'Ações' },
    ],
  }),
  template: `
    <BApp>
      <BNavbar variant="dark" data-bs-theme="dark"><BNavbarBrand href="#">Empório Caiçara</BNavbarBrand><BNavbarNav class="me-auto"><BNavItem v-for="name in ['Painel', 'Pedidos', 'Produtos', 'Clientes']" href="#">{{ name }}</BNavItem></BNavbarNav></BNavbar>
      <div class="container-fluid px-4 py-3">
        <div class="d-flex gap-2 mb-2"><h1 class="h3 me-auto">Pedidos</h1><BFormInput v-model="filter" type="search" placeholder="Buscar pedido ou cliente" class="w-25" /><BButton variant="primary">Exportar</BButton></div>
        <BTable striped hover small responsive :items="items" :fields="fields" :filter="filter" :filterable="filterable" :per-page="15" :current-page="page" @filtered="total = $event.length">
          <template #cell(id)="{ item }"><a :href="'#/pedidos/' + item.number">{{ item.id }}</a></template>
          <template #cell(status)="{ item }"><BBadge :variant="variants[item.stage]">{{ item.status }}</BBadge></template>
          <template #cell(actions)><BButton size="sm" variant="outline-secondary" class="py-0">Detalhes</BButton></template>
        </BTable>
        <BPagination v-model="page" :total-rows="total" :per-page="15" align="end" />
      </div>
    </BApp>`,
}).mount('#root');
readyWhen('td .badge');
