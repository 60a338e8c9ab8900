import 'tablesorter/dist/css/theme.blue.min.css';
import 'tablesorter/dist/css/jquery.tablesorter.pager.min.css';
import '../lib/jquery.js';
import 'tablesorter';
import 'tablesorter/dist/js/extras/jquery.tablesorter.pager.min.js';
import data from 'page-data';
import first from 'tablesorter/dist/css/images/first.png';
import last from 'tablesorter/dist/css/images/last.png';
import next from 'tablesorter/dist/css/images/next.png';
import prev from 'tablesorter/dist/css/images/prev.png';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mountBelow } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';
import { options } from '../lib/parts.js';

const { jQuery: $ } = window;
const line = (row) =>
  `<tr>${each(data.columns, ({ field }) => `<td>${field === 'id' ? `<a href="#rendeles/${row.number}">${row.id}</a>` : row[field]}</td>`)}</tr>`;
mountBelow(data, toolbar('Keresés', ['Exportálás', 'Számlázás'])).innerHTML = `
  <table class="tablesorter"><thead><tr>${each(data.columns, ({ title }) => `<th>${title}</th>`)}</tr></thead><tbody>${each(data.rows, line)}</tbody></table>
  <div class="pager"><img src="${first}" class="first" alt="Első"> <img src="${prev}" class="prev" alt="Előző"> <span class="pagedisplay"></span> <img src="${next}" class="next" alt="Következő"> <img src="${last}" class="last" alt="Utolsó"> <select class="pagesize" title="Sorok száma">${options('10, 20, 30, 40')}</select> <select class="gotoPage" title="Oldalszám"></select></div>`;
$('#find').attr('data-column', 'all');
$('table')
  .tablesorter({
    theme: 'blue',
    widthFixed: true,
    widgets: ['zebra', 'filter'],
    widgetOptions: { filter_external: '#find' },
  })
  .tablesorterPager({
    container: $('.pager'),
    output: '{startRow} - {endRow} / {filteredRows} ({totalRows})',
    savePages: false,
  });
readyWhen(() => $('.pagedisplay').text());
