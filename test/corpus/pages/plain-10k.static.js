import { bootstrap, table } from './server-table.js';
import { filters, shell } from './shell.js';

export default (data) => ({
  head: `${bootstrap}<style>.report { width: 100%; white-space: nowrap; font-size: 12px } .report td, .report th { padding: 2px 6px; border-bottom: 1px solid #ddd }</style>`,
  body: shell({
    brand: 'Backoffice',
    heading: 'Order report',
    actions: ['Print', 'Download CSV'],
    content: filters(data.statuses) + table(data, 'report'),
  }),
});
