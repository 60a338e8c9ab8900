import 'vuetify/styles';
import data from 'page-data';
import { createApp } from 'vue';
import { createVuetify } from 'vuetify';
import { VCard } from 'vuetify/components/VCard';
import { VChip } from 'vuetify/components/VChip';
import { VDataTable } from 'vuetify/components/VDataTable';
import { VTextField } from 'vuetify/components/VTextField';
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg';
import { tr } from 'vuetify/locale';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

createApp({
  components: { VCard, VChip, VDataTable, VTextField },
  data: () => ({
    rows: data.rows,
    headers: data.columns.map(({ title, field }) => ({ title, key: field })),
    search: '',
  }),
  template: `
    <v-card>
      <v-text-field v-model="search" label="Ara" density="compact" single-line hide-details />
      <v-data-table :headers="headers" :items="rows" :search="search" show-select density="comfortable">
        <template #item.status="{ value }"><v-chip size="small">{{ value }}</v-chip></template>
      </v-data-table>
    </v-card>`,
})
  .use(createVuetify({ locale: { locale: 'tr', messages: { tr } }, icons: { aliases, sets: { mdi } } }))
  .mount(mount(data));
readyWhen('.v-chip');
