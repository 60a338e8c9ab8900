import 'vxe-pc-ui/lib/style.css';
import 'vxe-table/lib/style.css';
import data from 'page-data';
import { createApp, ref } from 'vue';
import VxeUI from 'vxe-pc-ui';
import VxeTable from 'vxe-table';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, menuIcon, named } from '../lib/parts.js';

const frame = `<style>
  body { margin: 0; font: 14px sans-serif; background: #f0f2f5 } .layout-side { position: fixed; inset: 0 auto 0 0; width: 150px; background: #304156; color: #bfcbd9 }
  .layout-side div { padding: 16px } .layout-side .on { color: #409eff } .layout-main { margin-left: 150px }
  .navbar { display: flex; justify-content: space-between; padding: 14px; background: #fff } .tags-view { padding: 8px 14px; background: #fff; border-top: 1px solid #eee }
  .tags-view span { margin-right: 6px; padding: 3px 8px; border: 1px solid #d8dce5; font-size: 12px } #list { margin: 12px; padding: 12px; background: #fff }
</style>
<div class="layout-side"><div><b>云栖茶业ERP</b></div>${named('工作台, 销售订单, 发货管理, 客户档案, 经营报表', (name, index) => `<div class="${index === 1 ? 'on' : ''}">${menuIcon(index)} ${name}</div>`)}</div>
<div class="layout-main">
  <div class="navbar"><span>首页 / 销售管理 / 销售订单</span><span>${icon('bell')} 客服小周</span></div>
  <div class="tags-view"><span>工作台</span><span>销售订单 ×</span></div><div id="list"></div>
</div>`;

createApp({
  setup() {
    const keyword = ref('');
    const rows = ref(data.rows);
    return {
      keyword,
      rows,
      columns: data.columns,
      widths: { id: 160, tracking: 170, phone: 130 },
      tones: ['warning', 'primary', 'info', 'success', 'error'],
      search: () => {
        rows.value = data.rows.filter(contains(data.columns, keyword.value));
      },
    };
  },
  template: `
    <vxe-toolbar>
      <template #buttons>
        <vxe-input v-model="keyword" type="search" placeholder="订单编号 / 客户 / 物流单号" style="width: 260px" @change="search" @search-click="search" />
        <vxe-button status="primary" content="新增" style="margin-left: 12px" /><vxe-button content="批量发货" /><vxe-button content="导出" />
      </template>
      <template #tools>共 {{ rows.length }} 条记录</template>
    </vxe-toolbar>
    <vxe-table border show-overflow height="600" :data="rows" :virtual-y-config="{ enabled: true, gt: 0 }">
      <vxe-column type="checkbox" width="46" fixed="left" />
      <vxe-column type="seq" width="64" fixed="left" />
      <vxe-column v-for="{ title, field } in columns" :key="field" :field="field" :title="title" :width="widths[field] ?? 110" :fixed="field === 'id' ? 'left' : ''">
        <template v-if="field === 'status'" #default="{ row }"><vxe-tag :status="tones[row.stage]" :content="row.status" /></template>
      </vxe-column>
      <vxe-column title="操作" width="120" fixed="right">
        <template #default><vxe-button mode="text" status="primary" content="详情" /><vxe-button mode="text" status="error" content="退款" /></template>
      </vxe-column>
    </vxe-table>`,
})
  .use(VxeUI)
  .use(VxeTable)
  .mount(draw(frame));
readyWhen('.vxe-tag');
