import '@vaadin/grid/vaadin-grid.js';
import '@vaadin/grid/vaadin-grid-selection-column.js';
import '@vaadin/grid/vaadin-grid-sort-column.js';
import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const column = ({ title, field }) =>
  `<vaadin-grid-sort-column path="${field}" header="${title}" auto-width></vaadin-grid-sort-column>`;
const app = mount(
  data,
  `<vaadin-grid theme="row-stripes" style="height:640px">
    <vaadin-grid-selection-column frozen></vaadin-grid-selection-column>${each(data.columns, column)}
  </vaadin-grid>`,
);
app.firstElementChild.items = data.rows;
readyWhen(() => app.textContent.includes(data.rows[0].id));
