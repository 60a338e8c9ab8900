import 'view-ui-plus/dist/styles/viewuiplus.css';
import data from 'page-data';
import ViewUIPlus from 'view-ui-plus';
import { createApp } from 'vue';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const SLOTS = ['status', 'tracking'];
const WIDTHS = { id: 170, tracking: 180 };

createApp({
  data: () => ({
    search: '',
    page: 1,
    size: 10,
    statuses: data.statuses,
    colours: ['orange', 'blue', 'cyan', 'green', 'default'],
    columns: [
      { type: 'selection', width: 55 },
      ...data.columns.map(({ title, field }) => ({
        title,
        width: WIDTHS[field],
        [SLOTS.includes(field) ? 'slot' : 'key']: field,
      })),
      { title: '操作', slot: 'action', width: 120, fixed: 'right' },
    ],
  }),
  computed: {
    matches: ({ search }) => data.rows.filter(contains(data.columns, search)),
    shown: ({ matches, page, size }) => matches.slice((page - 1) * size, page * size),
  },
  template: `
    <Layout style="min-height:100vh">
      <Sider :width="130"><i-menu theme="dark" width="auto" active-name="订单">
        <MenuItem v-for="(type, name) in { 主页: 'md-home', 商品: 'md-cube', 订单: 'md-cart', 用户: 'md-people', 财务: 'logo-yen' }" :name="name"><Icon :type="type" />{{ name }}</MenuItem>
      </i-menu></Sider>
      <Content style="padding:12px;min-width:0">
        <Breadcrumb style="margin-bottom:12px"><BreadcrumbItem>青禾商城</BreadcrumbItem><BreadcrumbItem>订单管理</BreadcrumbItem></Breadcrumb>
        <Card dis-hover>
          <Tabs model-value="全部"><TabPane v-for="name in ['全部', ...statuses]" :label="name" :name="name" /></Tabs>
          <Space style="margin-bottom:14px"><i-input search enter-button placeholder="请输入订单号、收货人" style="width:300px" @on-search="search = $event; page = 1" /><i-button type="primary">批量发货</i-button><i-button icon="md-download">导出</i-button></Space>
          <i-table :columns="columns" :data="shown">
            <template #tracking="{ row }">{{ row.tracking || '--' }}</template>
            <template #status="{ row }"><Tag :color="colours[row.stage]">{{ row.status }}</Tag></template>
            <template #action><a>详情</a><Divider type="vertical" /><a>退款</a></template>
          </i-table>
          <Page v-model="page" :total="matches.length" :page-size="size" show-total show-elevator show-sizer style="margin-top:16px;text-align:right" @on-page-size-change="size = $event" />
        </Card>
      </Content>
    </Layout>`,
})
  .use(ViewUIPlus)
  .mount('#root');
readyWhen('td .ivu-tag');
