import 'ant-design-vue/dist/reset.css';
import Antd from 'ant-design-vue';
import zhTW from 'ant-design-vue/es/locale/zh_TW';
import data from 'page-data';
import { createApp } from 'vue';
import { contains, readyWhen } from '../../corpus/lib/page.js';

createApp({
  data: () => ({
    zhTW,
    search: '',
    colours: ['orange', 'blue', 'cyan', 'green', 'default'],
    pagination: { showQuickJumper: true, showTotal: (total) => `共 ${total} 筆` },
    columns: [
      ...data.columns.map(({ title, field }) => ({
        title,
        dataIndex: field,
        key: field,
        align: field === 'total' ? 'right' : 'left',
      })),
      { title: '操作', key: 'action', fixed: 'right', width: 120 },
    ],
  }),
  computed: { rows: ({ search }) => data.rows.filter(contains(data.columns, search)) },
  template: `
    <a-config-provider :locale="zhTW"><a-layout style="min-height:100vh">
      <a-layout-sider :width="150"><h3 style="padding:16px 24px 0;color:#fff">山嵐茶行</h3><a-menu theme="dark" mode="inline" :selected-keys="['訂單管理']"><a-menu-item v-for="name in ['總覽', '訂單管理', '商品管理', '會員管理']" :key="name">{{ name }}</a-menu-item></a-menu></a-layout-sider>
      <a-layout-content style="padding:16px"><a-card title="訂單列表">
        <template #extra><a-space><a-input-search placeholder="訂單編號 / 訂購人" enter-button="查詢" allow-clear @search="search = $event" /><a-button>匯出</a-button></a-space></template>
        <a-table :columns="columns" :data-source="rows" row-key="id" size="middle" :row-selection="{}" :pagination="pagination" :scroll="{ x: 1000 }">
          <template #bodyCell="{ column, record }">
            <a-tag v-if="column.key === 'status'" :color="colours[record.stage]">{{ record.status }}</a-tag>
            <span v-else-if="column.key === 'action'"><a>查看</a><a-divider type="vertical" /><a>退款</a></span>
          </template>
        </a-table>
      </a-card></a-layout-content>
    </a-layout></a-config-provider>`,
})
  .use(Antd)
  .mount('#root');
readyWhen('td .ant-tag');
