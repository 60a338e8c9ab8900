import '@angular/compiler';
import { ScrollingModule } from '@angular/cdk/scrolling';
import { computed, signal } from '@angular/core';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { start } from '../lib/angular.js';

document.body.style.margin = 0;
start(
  class {
    columns = data.columns;
    search = signal('');
    rows = computed(() => data.rows.filter(contains(data.columns, this.search())));
  },
  {
    imports: [ScrollingModule],
    styles: `
      :host { display: flex; height: 100vh; font: 14px system-ui, sans-serif; color: #212529 } a { color: #b4232a; text-decoration: none } nav { width: 160px; padding: 20px; background: #23272b; color: #fff } nav a { display: block; margin-top: 18px; color: #ccc }
      main { display: flex; flex: 1; flex-direction: column; padding: 0 24px 16px } .toolbar { display: flex; gap: 10px; align-items: center } h1 { margin-right: auto; font-size: 22px } input, button { padding: 7px 10px } cdk-virtual-scroll-viewport { flex: 1 }
      .list-header, .order-row { display: grid; grid-template-columns: 95px 100px 1fr 110px 200px 125px 115px; align-items: center; box-sizing: border-box; height: 48px; padding: 0 12px; border-bottom: 1px solid #e3e5e8 } .list-header { background: #f4f5f7; font-weight: 600 } .amount, .list-header > :last-child { text-align: right } .chip { padding: 3px 8px; border-radius: 4px; background: #eceff3; font-size: 12px }`,
    template: `
      <nav><b>Velowerk Aare</b>@for (name of ['Übersicht', 'Aufträge', 'Werkstatt', 'Lager', 'Kunden']; track name) {<a href="#">{{ name }}</a>}</nav>
      <main>
        <div class="toolbar"><h1>Aufträge</h1><span>{{ rows().length }} Einträge</span><input #box placeholder="Suchen" (input)="search.set(box.value)"><button type="button">Neuer Auftrag</button></div>
        <div class="list-header">@for (column of columns; track column.field) {<div>{{ column.title }}</div>}</div>
        <cdk-virtual-scroll-viewport itemSize="48">
          <div *cdkVirtualFor="let row of rows()" class="order-row">
            <div><a [href]="'#/auftraege/' + row.number">{{ row.id }}</a></div><div>{{ row.date }}</div><div>{{ row.customer }}</div><div>{{ row.method }}</div>
            <div>{{ row.tracking || '–' }}</div><div><span class="chip">{{ row.status }}</span></div><div class="amount">{{ row.total }}</div>
          </div>
        </cdk-virtual-scroll-viewport>
      </main>`,
  },
);
readyWhen('.order-row');
