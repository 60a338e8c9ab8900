import 'bootstrap/dist/css/bootstrap.min.css';
import { Bootstrap5Pagination } from 'laravel-vue-pagination';
import data from 'page-data';
import { computed, createApp, ref, shallowRef } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const SIZE = 15;
const host = mountBelow(data, toolbar('Cari pesanan', ['Ekspor', 'Tambah Pesanan']));
const found = shallowRef([]);
const page = ref(1);
showFiltered(data, (rows) => {
  found.value = rows;
  page.value = 1;
});
// The shape that Laravel's paginator returns.
const orders = computed(() => {
  const total = found.value.length;
  const last = Math.max(1, Math.ceil(total / SIZE));
  const start = (page.value - 1) * SIZE;
  return {
    data: found.value.slice(start, start + SIZE),
    current_page: page.value,
    last_page: last,
    per_page: SIZE,
    total,
    from: start + 1,
    to: Math.min(total, start + SIZE),
    prev_page_url: page.value > 1 ? `?page=${page.value - 1}` : null,
    next_page_url: page.value < last ? `?page=${page.value + 1}` : null,
  };
});
createApp({
  components: { Bootstrap5Pagination },
  setup: () => ({
    orders,
    page,
    columns: data.columns,
    colours: ['secondary', 'warning', 'primary', 'success', 'danger'],
  }),
  template: `
    <table class="table table-sm table-striped table-bordered">
      <thead><tr><th>No</th><th v-for="{ title } in columns">{{ title }}</th><th>Aksi</th></tr></thead>
      <tbody><tr v-for="(row, index) in orders.data" :key="row.id"><td>{{ orders.from + index }}</td>
        <td v-for="{ field } in columns"><span v-if="field === 'status'" :class="'badge text-bg-' + colours[row.stage]">{{ row.status }}</span><template v-else>{{ row[field] || '-' }}</template></td>
        <td><a href="#detail">Detail</a></td></tr></tbody>
    </table>
    <Bootstrap5Pagination :data="orders" :limit="2" @pagination-change-page="page = $event" />`,
}).mount(host);
readyWhen('td .badge');
