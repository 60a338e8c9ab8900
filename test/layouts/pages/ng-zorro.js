import '@angular/compiler';
import '../node_modules/ng-zorro-antd/ng-zorro-antd.min.css';
import { provideAnimations } from '@angular/platform-browser/animations';
import { NzButtonModule } from 'ng-zorro-antd/button';
import { provideNzI18n, vi_VN } from 'ng-zorro-antd/i18n';
import { NzInputModule } from 'ng-zorro-antd/input';
import { NzMenuModule } from 'ng-zorro-antd/menu';
import { NzTableModule } from 'ng-zorro-antd/table';
import { NzTagModule } from 'ng-zorro-antd/tag';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

start(
  class {
    nav = data.nav;
    rows = data.rows;
    columns = data.columns;
    colours = ['default', 'orange', 'blue', 'green', 'red'];
    search(text) {
      this.rows = data.rows.filter(contains(data.columns, text));
    }
  },
  {
    imports: [NzButtonModule, NzInputModule, NzMenuModule, NzTableModule, NzTagModule],
    template: `
      <ul nz-menu nzMode="horizontal" nzTheme="dark">@for (name of nav; track name) {<li nz-menu-item [nzSelected]="$index === 1">{{ name }}</li>}</ul>
      <div style="padding:16px 24px"><h2>Danh sách đơn hàng</h2>
      <p style="display:flex;justify-content:space-between"><input #box nz-input placeholder="Tìm theo mã đơn, khách hàng" style="width:320px" (input)="search(box.value)"><button nz-button nzType="primary">Tạo đơn hàng</button></p>
      <nz-table #table [nzData]="rows" nzSize="middle" nzShowSizeChanger [nzShowTotal]="total" [nzScroll]="{ y: '480px' }">
        <thead><tr><th nzWidth="48px" [nzChecked]="false"></th>@for (column of columns; track column.field) {<th>{{ column.title }}</th>}</tr></thead>
        <tbody>@for (row of table.data; track row.id) {<tr><td [nzChecked]="false"></td><td><a>{{ row.id }}</a></td><td>{{ row.date }}</td><td>{{ row.customer }}</td><td nzEllipsis>{{ row.method }}</td><td>{{ row.tracking }}</td><td><nz-tag [nzColor]="colours[row.stage]">{{ row.status }}</nz-tag></td><td>{{ row.total }}</td></tr>}</tbody>
      </nz-table><ng-template #total let-count>Tổng {{ count }} đơn hàng</ng-template></div>`,
  },
  [provideAnimations(), provideNzI18n(vi_VN)],
);
readyWhen('td nz-tag');
