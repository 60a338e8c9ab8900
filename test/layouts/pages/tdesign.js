import 'tdesign-vue-next/es/style/index.css';
import data from 'page-data';
import TDesign from 'tdesign-vue-next';
import russian from 'tdesign-vue-next/es/locale/ru_RU.mjs';
import { computed, createApp, reactive, ref } from 'vue';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const WIDTHS = { customer: 170, email: 250, status: 150 };

document.body.style.margin = 0;
document.documentElement.style.setProperty('--td-font-family', 'system-ui, sans-serif');
createApp({
  setup() {
    const search = ref('');
    const page = reactive({ current: 1, pageSize: 10 });
    const rows = computed(() => data.rows.filter(contains(data.columns, search.value)));
    return {
      russian,
      search,
      page,
      rows,
      themes: ['default', 'warning', 'primary', 'success', 'danger'],
      columns: [
        { colKey: 'row-select', type: 'multiple', width: 46 },
        ...data.columns.map(({ title, field }) => ({ colKey: field, title, width: WIDTHS[field] ?? 115 })),
        { colKey: 'op', title: 'Действия', width: 110, fixed: 'right' },
      ],
    };
  },
  template: `
    <t-config-provider :global-config="russian"><t-layout>
      <t-header><t-head-menu value="Заказы">
        <template #logo><h3>Кабинет продавца</h3></template>
        <t-menu-item v-for="name in ['Главная', 'Заказы', 'Товары', 'Возвраты', 'Отчёты']" :key="name" :value="name">{{ name }}</t-menu-item>
        <template #operations><t-avatar style="margin-right: 20px">АС</t-avatar></template>
      </t-head-menu></t-header>
      <t-content style="padding: 16px"><t-card :bordered="false">
        <t-row justify="space-between" style="margin-bottom: 12px">
          <t-space><t-button>Создать заказ</t-button><t-button theme="default">Выгрузить в Excel</t-button></t-space>
          <t-input v-model="search" placeholder="Номер заказа или покупатель" clearable style="width: 320px" @change="page.current = 1" />
        </t-row>
        <t-table row-key="id" hover :data="rows" :columns="columns" :pagination="{ ...page, total: rows.length }"
          @page-change="({ current, pageSize }) => Object.assign(page, { current, pageSize })">
          <template #status="{ row }"><t-tag :theme="themes[row.stage]" variant="light">{{ row.status }}</t-tag></template>
          <template #op><t-link theme="danger">Отменить</t-link></template>
        </t-table>
      </t-card></t-content>
      <t-footer>© 2026 ТОО «Дала Маркет»</t-footer>
    </t-layout></t-config-provider>`,
})
  .use(TDesign)
  .mount('#root');
readyWhen('tbody .t-tag');
