import Handsontable from 'handsontable';
import { jaJP, registerLanguageDictionary } from 'handsontable/i18n';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

registerLanguageDictionary(jaJP);
new Handsontable(mount(data), {
  data: data.rows,
  columns: data.columns.map(({ field }) => ({ data: field })),
  colHeaders: data.columns.map(({ title }) => title),
  rowHeaders: true,
  fixedColumnsStart: 1,
  height: 640,
  stretchH: 'all',
  readOnly: true,
  columnSorting: true,
  dropdownMenu: true,
  filters: true,
  language: jaJP.languageCode,
  licenseKey: 'non-commercial-and-evaluation',
});
readyWhen('.htCore td');
