import 'vue-good-table-next/dist/vue-good-table-next.css';
import data from 'page-data';
import { createApp } from 'vue';
import { VueGoodTable } from 'vue-good-table-next';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow } from '../lib/furnished.js';
import { tabs } from '../lib/furniture.js';

createApp({
  components: { VueGoodTable },
  setup: () => ({
    rows: data.rows,
    columns: [
      ...data.columns.map(({ title, field }) => ({ label: title, field })),
      { label: 'จัดการ', field: 'actions', sortable: false },
    ],
    pagination: {
      enabled: true,
      nextLabel: 'ถัดไป',
      prevLabel: 'ก่อนหน้า',
      rowsPerPageLabel: 'แถวต่อหน้า',
      ofLabel: 'จาก',
      allLabel: 'ทั้งหมด',
    },
  }),
  template: `
    <VueGoodTable :columns="columns" :rows="rows" :pagination-options="pagination"
      :search-options="{ enabled: true, placeholder: 'ค้นหาคำสั่งซื้อ' }" :select-options="{ enabled: true }">
      <template #table-row="{ column, row }">
        <button v-if="column.field === 'actions'" type="button">คืนเงิน</button>
        <span v-else :class="{ pill: column.field === 'status' }">{{ row[column.field] }}</span>
      </template>
    </VueGoodTable>`,
}).mount(mountBelow(data, tabs(['ทั้งหมด', ...data.statuses])));
readyWhen('.pill');
