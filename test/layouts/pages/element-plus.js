import 'element-plus/dist/index.css';
import { ElButton, ElConfigProvider, ElPagination, ElTable, ElTableColumn, ElTag } from 'element-plus';
import locale from 'element-plus/es/locale/lang/zh-cn';
import data from 'page-data';
import { createApp } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

createApp({
  components: { ElButton, ElConfigProvider, ElPagination, ElTable, ElTableColumn, ElTag },
  data: () => ({ ...data, locale, page: 1, size: 10 }),
  template: `
    <el-config-provider :locale="locale">
      <el-table :data="rows.slice((page - 1) * size, page * size)" border stripe>
        <el-table-column type="selection" width="44" />
        <el-table-column type="index" label="序号" width="60" />
        <el-table-column v-for="{ title, field } in columns" :key="field" :prop="field" :label="title"
          :fixed="field === 'id'" :min-width="['id', 'tracking'].includes(field) ? 180 : 120">
          <template v-if="field === 'status'" #default="{ row }"><el-tag>{{ row.status }}</el-tag></template>
        </el-table-column>
        <el-table-column label="操作" fixed="right" width="140">
          <el-button link type="primary">详情</el-button><el-button link type="danger">退款</el-button>
        </el-table-column>
      </el-table>
      <el-pagination v-model:current-page="page" v-model:page-size="size" :total="rows.length" background
        layout="total, sizes, prev, pager, next, jumper" style="margin-top:16px" />
    </el-config-provider>`,
}).mount(mount(data));
readyWhen('.el-table__row');
