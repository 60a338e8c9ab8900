import '@angular/compiler';
import '../node_modules/ng-zorro-antd/ng-zorro-antd.min.css';
import { provideAnimations } from '@angular/platform-browser/animations';
import { es_ES, provideNzI18n } from 'ng-zorro-antd/i18n';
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
    imports: [NzInputModule, NzMenuModule, NzTableModule, NzTagModule],
    template: `
      <ul nz-menu nzMode="horizontal">@for (name of nav; track name) {<li nz-menu-item [nzSelected]="$index === 1">{{ name }}</li>}</ul>
      <div style="padding:16px 24px"><h2>Pedidos</h2>
      <p><input #box nz-input placeholder="Buscar por pedido, cliente o guía" style="width:320px" (input)="search(box.value)"></p>
      <nz-table nzBordered [nzData]="rows" [nzVirtualItemSize]="55" [nzFrontPagination]="false" [nzShowPagination]="false" [nzScroll]="{ x: '1500px', y: '520px' }">
        <thead><tr>@for (column of columns; track column.field) {<th [nzLeft]="$first" nzWidth="200px">{{ column.title }}</th>}<th nzRight nzWidth="100px">Acción</th></tr></thead>
        <tbody><ng-template nz-virtual-scroll let-row><tr><td nzLeft>{{ row.id }}</td><td>{{ row.date }}</td><td>{{ row.customer }}</td><td>{{ row.method }}</td><td>{{ row.tracking }}</td><td><nz-tag [nzColor]="colours[row.stage]">{{ row.status }}</nz-tag></td><td>{{ row.total }}</td><td nzRight><a>Ver</a></td></tr></ng-template></tbody>
      </nz-table></div>`,
  },
  [provideAnimations(), provideNzI18n(es_ES)],
);
readyWhen('td nz-tag');
