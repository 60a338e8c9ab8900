import '@angular/compiler';
import 'bootstrap/dist/css/bootstrap.min.css';
import { NgxPaginationModule } from 'ngx-pagination';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

start(
  class {
    nav = data.nav;
    rows = data.rows;
    columns = data.columns;
    page = 1;
    colours = ['secondary', 'warning', 'info', 'success', 'danger'];
    search(text) {
      this.rows = data.rows.filter(contains(data.columns, text));
      this.page = 1;
    }
  },
  {
    imports: [NgxPaginationModule],
    template: `
      <nav class="navbar navbar-expand bg-dark px-4" data-bs-theme="dark"><span class="navbar-brand">Cantina Valdorcia</span><div class="navbar-nav">@for (name of nav; track name) {<a class="nav-link" href="#">{{ name }}</a>}</div></nav>
      <div class="container-fluid p-4">
        <div class="d-flex justify-content-between mb-3"><h3>Elenco ordini</h3><input #box class="form-control w-25" placeholder="Cerca..." (input)="search(box.value)"></div>
        <table class="table table-striped table-sm align-middle">
          <thead><tr>@for (column of columns; track column.field) {<th>{{ column.title }}</th>}<th>Azioni</th></tr></thead>
          <tbody>@for (row of rows | paginate: { itemsPerPage: 12, currentPage: page }; track row.id) {
            <tr><td>{{ row.id }}</td><td>{{ row.date }}</td><td>{{ row.customer }}</td><td>{{ row.method }}</td><td>{{ row.tracking }}</td><td><span [class]="'badge text-bg-' + colours[row.stage]">{{ row.status }}</span></td><td>{{ row.total }}</td><td><button type="button" class="btn btn-sm btn-outline-primary">Dettagli</button></td></tr>
          }</tbody>
        </table>
        <pagination-controls previousLabel="Precedente" nextLabel="Successivo" (pageChange)="page = $event" />
      </div>`,
  },
);
readyWhen('.pagination-next a');
