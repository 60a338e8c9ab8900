import '@angular/compiler';
import '../node_modules/@angular/material/prebuilt-themes/azure-blue.css';
import { ScrollingModule } from '@angular/cdk/scrolling';
import { MatButtonModule } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatTableModule } from '@angular/material/table';
import { MatToolbarModule } from '@angular/material/toolbar';
import { TableVirtualScrollDataSource, TableVirtualScrollModule } from 'ng-table-virtual-scroll';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

document.head.insertAdjacentHTML(
  'beforeend',
  '<style>body { margin: 0 } * { font-family: Roboto, sans-serif !important }</style>',
);
start(
  class {
    nav = data.nav;
    columns = data.columns;
    shown = data.columns.map(({ field }) => field);
    source = Object.assign(new TableVirtualScrollDataSource(data.rows), {
      filterPredicate: (row, text) => contains(data.columns, text)(row),
    });
  },
  {
    imports: [
      MatButtonModule,
      MatInputModule,
      MatTableModule,
      MatToolbarModule,
      ScrollingModule,
      TableVirtualScrollModule,
    ],
    styles: 'main { padding: 8px 24px } .heading { display: flex; justify-content: space-between } .spacer { flex: 1 }',
    template: `
      <mat-toolbar><span>Velowerk Aarau</span><span class="spacer"></span>@for (name of nav; track name) {<a mat-button href="#">{{ name }}</a>}</mat-toolbar>
      <main>
        <div class="heading"><h2>Bestellübersicht</h2><mat-form-field><mat-label>Suchen</mat-label><input matInput #box (input)="source.filter = box.value"></mat-form-field></div>
        <cdk-virtual-scroll-viewport tvsItemSize="52" headerHeight="56" style="height: 620px">
          <table mat-table [dataSource]="source">
            @for (column of columns; track column.field) {
              <ng-container [matColumnDef]="column.field">
                <th mat-header-cell *matHeaderCellDef>{{ column.title }}</th>
                <td mat-cell *matCellDef="let row">{{ row[column.field] }}</td>
              </ng-container>
            }
            <tr mat-header-row *matHeaderRowDef="shown; sticky: true"></tr>
            <tr mat-row *matRowDef="let row; columns: shown"></tr>
          </table>
        </cdk-virtual-scroll-viewport>
      </main>`,
  },
);
readyWhen('td.mat-mdc-cell');
