import '@angular/compiler';
import '../node_modules/@swimlane/ngx-datatable/themes/material.css';
import '../node_modules/@swimlane/ngx-datatable/assets/icons.css';
import { computed, signal } from '@angular/core';
import { NgxDatatableModule } from '@swimlane/ngx-datatable';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

document.body.style.cssText = 'margin: 0; font: 14px system-ui, sans-serif; background: #f3f4f7';
start(
  class {
    columns = data.columns.slice(1);
    messages = { emptyMessage: 'Kayıt bulunamadı', totalMessage: 'kayıt', selectedMessage: 'seçili' };
    search = signal('');
    rows = computed(() => data.rows.filter(contains(data.columns, this.search())));
  },
  {
    imports: [NgxDatatableModule],
    styles: `header, .heading { display: flex; gap: 22px; align-items: center } header { padding: 14px 24px; background: #7a1f2b; color: #fff } header a { color: #fff; text-decoration: none } main { padding: 0 24px } h2 { margin-right: auto } input { width: 260px; padding: 8px }`,
    template: `
      <header><b>Anadolu Sofrası</b>@for (name of ['Özet', 'Siparişler', 'Ürünler', 'İadeler']; track name) {<a href="#">{{ name }}</a>}</header>
      <main>
        <div class="heading"><h2>Siparişler</h2><input #box type="text" placeholder="Filtrelemek için yazın..." (keyup)="search.set(box.value)"></div>
        <ngx-datatable class="material" style="height:660px" columnMode="force" [rows]="rows()" [messages]="messages" [headerHeight]="50" [footerHeight]="50" [rowHeight]="50" [scrollbarV]="true">
          <ngx-datatable-column name="Sipariş No" prop="id"><ng-template let-row="row" ngx-datatable-cell-template><a [href]="'#/siparis/' + row.number">{{ row.id }}</a></ng-template></ngx-datatable-column>
          @for (column of columns; track column.field) {<ngx-datatable-column [name]="column.title" [prop]="column.field" />}
        </ngx-datatable>
      </main>`,
  },
);
readyWhen('datatable-body-cell a');
