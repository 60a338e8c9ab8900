import '@angular/compiler';
import { provideAnimations } from '@angular/platform-browser/animations';
import { provideRouter, withHashLocation } from '@angular/router';
import Aura from '@primeuix/themes/aura';
import data from 'page-data';
import { fr } from 'primelocale/js/fr.js';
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
    menu = ['Boréal Plein Air', ...data.nav].map((label) => ({ label }));
  },
  {
    imports: [InputTextModule, MenubarModule, TableModule, TagModule],
    template: `
      <p-menubar [model]="menu" />
      <p-table #table [value]="rows" [scrollable]="true" scrollHeight="640px" [virtualScroll]="true" [virtualScrollItemSize]="50" [globalFilterFields]="fields">
        <ng-template #caption><div style="display:flex;justify-content:space-between;align-items:center"><h2 style="margin:0">Commandes clients</h2><input #box pInputText type="text" placeholder="Rechercher" (input)="table.filterGlobal(box.value, 'contains')"></div></ng-template>
        <ng-template #header><tr>@for (column of columns; track column.field) {<th>{{ column.title }}</th>}</tr></ng-template>
        <ng-template #body let-row><tr style="height:50px;white-space:nowrap">
          @for (field of fields; track field) {<td>@if (field === 'status') {<p-tag [value]="row.status" [severity]="severities[row.stage]" />} @else { {{ row[field] }} }</td>}
        </tr></ng-template>
      </p-table>`,
  },
  [
    provideAnimations(),
    provideRouter([], withHashLocation()),
    providePrimeNG({ theme: { preset: Aura }, translation: fr }),
  ],
);
readyWhen('td p-tag');
