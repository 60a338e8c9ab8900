// Shared by the pages that are rendered at build time.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { each, withStale } from '../lib/page.js';
import { badge } from './shell.js';

const css = readFileSync(createRequire(import.meta.url).resolve('bootstrap/dist/css/bootstrap.min.css'), 'utf8');
export const bootstrap = `<style>${css.replace(/\/\*# sourceMappingURL.*/, '')}</style>`;
export const hide = (row) => (row.hidden ? ' style="display:none"' : '');

const cell = (row, field) =>
  field === 'id' ? `<a href="#order">${row.id}</a>` : field === 'status' ? badge(row) : row[field];

export const table = (data, className) => `
  <table class="${className}">
    <thead><tr>${each(data.columns, ({ title }) => `<th>${title}</th>`)}<th></th></tr></thead>
    <tbody>${each(
      withStale(data),
      (row) => `
      <tr${hide(row)}>${each(data.columns, ({ field }) => `<td>${cell(row, field)}</td>`)}<td><a href="#edit">Edit</a></td></tr>`,
    )}
    </tbody>
  </table>`;
