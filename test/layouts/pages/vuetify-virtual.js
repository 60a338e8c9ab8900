import 'vuetify/styles';
import data from 'page-data';
import { createApp } from 'vue';
import { createVuetify } from 'vuetify';
import { VChip } from 'vuetify/components/VChip';
import { VDataTableVirtual } from 'vuetify/components/VDataTable';
import { VTextField } from 'vuetify/components/VTextField';
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg';
import { ko } from 'vuetify/locale';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

createApp({
  components: { VChip, VDataTableVirtual, VTextField },
  data: () => ({
    search: '',
    rows: data.rows,
    colours: ['grey', 'warning', 'info', 'success', 'error'],
    headers: data.columns.map(({ title, field }) => ({
      title,
      key: field,
      align: field === 'total' ? 'end' : 'start',
    })),
  }),
  template: `
    <v-text-field v-model="search" label="주문 검색" variant="outlined" density="compact" max-width="360" />
    <v-data-table-virtual :headers="headers" :items="rows" :search="search" height="590" item-value="id" fixed-header show-select>
      <template #item.status="{ item }"><v-chip size="small" :color="colours[item.stage]">{{ item.status }}</v-chip></template>
    </v-data-table-virtual>`,
})
  .use(
    createVuetify({ icons: { defaultSet: 'mdi', aliases, sets: { mdi } }, locale: { locale: 'ko', messages: { ko } } }),
  )
  .mount(mount(data));
readyWhen('td .v-chip');
