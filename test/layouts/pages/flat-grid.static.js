import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';

const head = `${frameStyle}<style>
  .grid { display: grid; grid-template-columns: repeat(7, auto) 90px } .px-3 { padding: 10px 12px } .border-b { border-bottom: 1px solid #e5e7eb }
  .bg-gray-50 { background: #f9fafb } .font-semibold { font-weight: 600 } .rounded-full { border-radius: 99px; padding: 2px 10px; background: #e0f2fe }
</style>`;
const cell = (content, more = '') => `<div class="px-3 border-b ${more}">${content}</div>`;
const value = (row, field) =>
  ({ id: `<a href="#order" dir="ltr">${row.id}</a>`, status: `<span class="rounded-full">${row.status}</span>` })[
    field
  ] ?? row[field];

// Every cell is a child of the one grid: there is no element for a row.
export default (data) => ({
  head,
  body: frame(
    data,
    `<div class="grid">
    ${each([...data.columns, { title: '' }], ({ title }) => cell(title, 'bg-gray-50 font-semibold'))}
    ${each(data.rows, (row) => each(data.columns, ({ field }) => cell(value(row, field))) + cell('<button type="button">استرجاع</button>'))}
  </div>`,
  ),
});
