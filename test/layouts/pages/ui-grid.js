import 'bootstrap/dist/css/bootstrap.css';
import 'angular-ui-grid/ui-grid.css';
import angular from 'angular';
import 'angular-ui-grid/ui-grid.js';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, named } from '../lib/parts.js';

const WIDTHS = { id: 115, date: 115, email: 310 };
const link = '<div class="ui-grid-cell-contents"><a ng-href="#!/ordini/{{row.entity.number}}">{{COL_FIELD}}</a></div>';

const list =
  draw(`<nav class="navbar navbar-expand bg-body-tertiary px-3"><span class="navbar-brand">Gestionale Ferri</span><div class="navbar-nav">${named('Anagrafiche, Ordini, DDT, Fatture, Magazzino', (name) => `<a class="nav-link" href="#">${name}</a>`)}</div></nav>
  <div id="list" class="p-3 small" ng-controller="Orders"><div class="d-flex gap-2 mb-2"><h4 class="me-auto">Ordini clienti</h4><input class="form-control w-25" placeholder="Cerca..." ng-model="search" ng-change="filter()"><button type="button" class="btn btn-success">Nuovo ordine</button></div>
  <div ui-i18n="it"><div ui-grid="grid" ui-grid-selection style="height:650px"></div></div></div>`);

angular.module('orders', ['ui.grid', 'ui.grid.selection']).controller('Orders', [
  '$scope',
  ($scope) => {
    $scope.grid = {
      data: data.rows,
      showGridFooter: true,
      enableGridMenu: true,
      columnDefs: data.columns.map(({ title, field }) => ({
        field,
        displayName: title,
        width: WIDTHS[field] ?? '*',
        ...(field === 'id' && { cellTemplate: link }),
        ...(field === 'total' && { cellClass: 'text-end' }),
      })),
    };
    $scope.filter = () => {
      $scope.grid.data = data.rows.filter(contains(data.columns, $scope.search));
    };
  },
]);
angular.bootstrap(list, ['orders']);
readyWhen('.ui-grid-cell a');
