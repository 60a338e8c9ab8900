import '@angular/compiler';
import '../node_modules/@angular/material/prebuilt-themes/azure-blue.css';
import { ViewChild } from '@angular/core';
import { MatButtonModule } from '@angular/material/button';
import { MatChipsModule } from '@angular/material/chips';
import { MatInputModule } from '@angular/material/input';
import { MatPaginator, MatPaginatorIntl, MatPaginatorModule } from '@angular/material/paginator';
import { MatSort, MatSortModule } from '@angular/material/sort';
import { MatTableDataSource, MatTableModule } from '@angular/material/table';
import { MatToolbarModule } from '@angular/material/toolbar';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

class Orders {
  columns = data.columns;
  shown = data.columns.map(({ field }) => field);
  source = Object.assign(new MatTableDataSource(data.rows), {
    filterPredicate: (row, text) => contains(data.columns, text)(row),
  });
  ngAfterViewInit() {
    this.source.paginator = this.paginator;
    this.source.sort = this.sort;
  }
}
ViewChild(MatPaginator)(Orders.prototype, 'paginator');
ViewChild(MatSort)(Orders.prototype, 'sort');

const dutch = Object.assign(new MatPaginatorIntl(), {
  itemsPerPageLabel: 'Items per pagina:',
  nextPageLabel: 'Volgende pagina',
  previousPageLabel: 'Vorige pagina',
  firstPageLabel: 'Eerste pagina',
  lastPageLabel: 'Laatste pagina',
  getRangeLabel: (page, size, length) =>
    `${Math.min(page * size + 1, length)} – ${Math.min((page + 1) * size, length)} van ${length}`,
});

document.head.insertAdjacentHTML(
  'beforeend',
  '<style>body { margin: 0 } * { font-family: Roboto, sans-serif !important }</style>',
);
start(
  Orders,
  {
    imports: [
      MatButtonModule,
      MatChipsModule,
      MatInputModule,
      MatPaginatorModule,
      MatSortModule,
      MatTableModule,
      MatToolbarModule,
    ],
    styles: 'main { padding: 8px 24px } .heading { display: flex; justify-content: space-between } .spacer { flex: 1 }',
    template: `
      <mat-toolbar><span>Brouwhuis Leie</span><span class="spacer"></span>@for (name of ['Overzicht', 'Bestellingen', 'Voorraad', 'Klanten']; track name) {<a mat-button href="#">{{ name }}</a>}</mat-toolbar>
      <main>
        <div class="heading"><h2>Bestellingen</h2><mat-form-field><mat-label>Zoeken</mat-label><input matInput #box (keyup)="source.filter = box.value"></mat-form-field></div>
        <table mat-table [dataSource]="source" matSort>
          @for (column of columns; track column.field) {
            <ng-container [matColumnDef]="column.field">
              <th mat-header-cell *matHeaderCellDef mat-sort-header>{{ column.title }}</th>
              <td mat-cell *matCellDef="let row">@if (column.field === 'status') {<mat-chip>{{ row.status }}</mat-chip>} @else { {{ row[column.field] }} }</td>
            </ng-container>
          }
          <tr mat-header-row *matHeaderRowDef="shown"></tr>
          <tr mat-row *matRowDef="let row; columns: shown"></tr>
          <tr class="mat-row" *matNoDataRow><td class="mat-cell" colspan="7">Geen bestellingen gevonden</td></tr>
        </table>
        <mat-paginator [pageSizeOptions]="[10, 25, 100]" showFirstLastButtons aria-label="Kies een pagina" />
      </main>`,
  },
  [{ provide: MatPaginatorIntl, useValue: dutch }],
);
readyWhen(() => document.querySelectorAll('td mat-chip').length === 10);
