import '@angular/compiler';
import { provideAnimations } from '@angular/platform-browser/animations';
import { provideRouter, withHashLocation } from '@angular/router';
import Aura from '@primeuix/themes/aura';
import data from 'page-data';
import { es } from 'primelocale/js/es.js';
import { ButtonModule } from 'primeng/button';
import { providePrimeNG } from 'primeng/config';
import { InputTextModule } from 'primeng/inputtext';
import { MenubarModule } from 'primeng/menubar';
import { TableModule } from 'primeng/table';
import { TagModule } from 'primeng/tag';
import { readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

document.documentElement.style.font = '14px system-ui, sans-serif';
start(
  class {
    rows = data.rows;
    columns = data.columns;
    fields = data.columns.map(({ field }) => field);
    severities = ['secondary', 'warn', 'info', 'success', 'danger'];
    menu = ['Café Altura', 'Pedidos', 'Inventario', 'Clientes'].map((label) => ({ label }));
  },
  {
    imports: [ButtonModule, InputTextModule, MenubarModule, TableModule, TagModule],
    template: `
      <p-menubar [model]="menu" />
      <p-table #table [value]="rows" dataKey="id" [paginator]="true" [rows]="10" [rowsPerPageOptions]="[10, 25, 50]" [globalFilterFields]="fields" [rowHover]="true"
        [showCurrentPageReport]="true" currentPageReportTemplate="Mostrando {first} a {last} de {totalRecords} pedidos">
        <ng-template #caption><div style="display:flex;justify-content:space-between;align-items:center"><h2 style="margin:0">Pedidos</h2><input #box pInputText type="text" placeholder="Buscar..." (input)="table.filterGlobal(box.value, 'contains')"></div></ng-template>
        <ng-template #header><tr><th><p-tableHeaderCheckbox /></th>@for (column of columns; track column.field) {<th [pSortableColumn]="column.field">{{ column.title }} <p-sortIcon [field]="column.field" /></th>}<th></th></tr></ng-template>
        <ng-template #body let-row><tr><td><p-tableCheckbox [value]="row" /></td>
          @for (field of fields; track field) {<td>@if (field === 'status') {<p-tag [value]="row.status" [severity]="severities[row.stage]" />} @else { {{ row[field] }} }</td>}
          <td><p-button label="Ver" size="small" [text]="true" /></td></tr></ng-template>
      </p-table>`,
  },
  [
    provideAnimations(),
    provideRouter([], withHashLocation()),
    providePrimeNG({ theme: { preset: Aura }, translation: es }),
  ],
);
readyWhen('td p-tag');
