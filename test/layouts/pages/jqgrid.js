import 'jquery-ui/dist/themes/base/jquery-ui.css';
import 'free-jqgrid/css/ui.jqgrid.css';
import installGrid from 'free-jqgrid';
import installTurkish from 'free-jqgrid/js/i18n/grid.locale-tr.js';
import $ from 'jquery';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { draw, named } from '../lib/parts.js';

installTurkish(window, $);
installGrid(window, $);

const table = draw(`<style>
  body { margin: 0; font: 13px Arial, sans-serif } #ust { padding: 12px 20px; background: #438eb9; color: #fff; font-size: 18px } #ust small { float: right; font-size: 13px }
  #menu { padding: 9px 20px; background: #f2f2f2; border-bottom: 1px solid #ccc } #menu a { margin-right: 22px; color: #444 } #icerik { padding: 0 20px } #icerik .ui-jqgrid { font-size: 13px }
</style>
<div id="ust">Anadolu Çarşı Yönetim Paneli<small>Hoş geldiniz, Elif</small></div>
<div id="menu">${named('Ana Sayfa, Siparişler, Ürünler, Üyeler, Kampanyalar, Çıkış', (name) => `<a href="#">${name}</a>`)}</div>
<div id="icerik"><p><a href="#">Ana Sayfa</a> » Siparişler</p><table id="list"></table></div>`);

$(table)
  .jqGrid({
    caption: 'Sipariş Listesi',
    data: data.rows,
    colModel: data.columns.map(({ title, field }) => ({
      name: field,
      label: title,
      align: field === 'total' ? 'right' : 'left',
    })),
    autowidth: true,
    pager: true,
    rowNum: 20,
    rowList: [20, 50, 100],
    rownumbers: true,
    multiselect: true,
    viewrecords: true,
    searching: { defaultSearch: 'cn' },
  })
  .jqGrid('filterToolbar')
  .jqGrid('navGrid', { add: false, edit: false });
readyWhen('tr.jqgrow');
