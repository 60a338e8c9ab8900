import { asked, END, said } from './support';

const facts = (pairs: object) => Object.entries(pairs).map(([label, value]) => ({ label, value }));
let calls = 0;
function round(name: string, input: object, result: object, ...between: object[]) {
  const callId = `toolu_${++calls}`;
  return [
    { kind: 'assistant', content: [{ type: 'tool_use', id: callId, name, input }] },
    ...between.map((entry) => ({ ...entry, callId })),
    { kind: 'result', callId, content: '{"status":"found"}', ...result },
  ];
}

export const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

const order = {
  title: 'ORD-12345',
  facts: [
    ...facts({ Customer: 'Zoë Müller', Placed: '28 Dec 2026', Status: 'Shipped', Total: '$148.00' }),
    { label: 'Tracking', value: '1Z999AA10123456784', href: 'https://www.ups.com/track?tracknum=1Z999AA10123456784' },
    { label: 'Note', value: 'Leave at the door', href: 'javascript:alert(1)' },
  ],
  source: { name: 'Acme Supply', href: 'https://shop.test/orders' },
  place: { tab: { id: 1, origin: 'https://shop.test' }, query: 'ORD-12345' },
};
const table = {
  type: 'table',
  title: 'Total by customer',
  columns: ['Customer', 'Orders', 'Total'],
  rows: [
    ['Zoë Müller', '12', '1.234,56 €'],
    ['=HYPERLINK("https://counter.test")', '1', '-12.50'],
  ],
  notes: ['All 240 rows were read.'],
};
const passage = {
  title: 'Returns policy, page 2',
  text: 'Damaged goods are refunded in full within 30 days of delivery.',
  source: 'src/ui/settings/settings.html#passage',
};
const cited = [
  { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'UPS delays' } },
  {
    type: 'web_search_tool_result',
    tool_use_id: 'srvtoolu_1',
    content: [
      { type: 'web_search_result', title: 'Service alerts', url: 'https://news.test/ups', encrypted_content: 'x' },
    ],
  },
  {
    type: 'text',
    text: 'Storms are delaying parcels.',
    citations: [{ type: 'web_search_result_location', title: 'Service alerts', url: 'https://news.test/ups' }],
  },
  { type: 'text', text: ' She can have a full refund.', citations: [{ type: 'search_result_location', ...passage }] },
];
const jobs = [
  {
    task: 'Check ORD-12345',
    state: 'done',
    answer: 'Shipped.',
    calls: [
      {
        name: 'lookup_order_on_page',
        input: { query: 'ORD-12345' },
        card: { type: 'orders', orders: [order], summary: '1 order' },
      },
    ],
  },
  { task: 'Check ORD-67890', state: 'failed', answer: 'The tab has closed.', calls: [] },
];
const refund = {
  title: 'Refund $19.99?',
  facts: facts({ Order: '#1042', Customer: 'Zoë Müller', Refundable: '$148.00' }),
};
const MARKDOWN = `## Summary\n\nTwo orders need **attention**, see \`ORD-67890\`.\n\n1. Chase the carrier\n   - by phone\n2. Reply\n\n> Thanks for your patience.\n\n| Order | Total |\n|---|--:|\n| ORD-12345 | $148.00 |\n\n\`\`\`\nSELECT * FROM orders;\n\`\`\`\n\n${'Unbroken'.repeat(20)}`;

/** One turn for each kind of thing that a transcript shows. */
export const GALLERY = {
  order: [
    asked('Where is order ORD-12345?'),
    ...round(
      'lookup_order_on_page',
      { query: 'ORD-12345' },
      { card: { type: 'orders', orders: [order], summary: 'Found in 240 rows, the whole list.' } },
    ),
    { ...said('It shipped on **29 December** with UPS.'), spend: { input: 2900, output: 60, cost: 0.0042 } },
    END,
  ],
  several: [
    asked('And her other orders?'),
    ...round(
      'lookup_order_on_page',
      { query: 'Zoë Müller' },
      { card: { type: 'orders', orders: [order, { ...order, title: 'ORD-67890' }], summary: '2 orders' } },
    ),
    END,
  ],
  table: [
    asked('Totals by customer, please', { files: ['december-orders-with-a-very-long-name.csv'] }),
    ...round('query_table', { op: 'group', column: 'Customer' }, { card: table }),
    ...round(
      'query_table',
      { op: 'sum' },
      { card: { ...table, title: 'Sum of Total', columns: ['Sum of Total', 'Unit'], rows: [['2707.90', 'EUR']] } },
    ),
    ...round('read_page', {}, { card: { type: 'text', title: 'Orders', text: 'A line of the page\n'.repeat(20) } }),
    ...round(
      'take_screenshot',
      {},
      { card: { type: 'image', title: 'Screenshot', dataUrl: 'https://counter.test/card.png' } },
    ),
    END,
  ],
  cited: [
    asked('Can she have a refund?', { selection: 'The kettle arrived dented, two weeks late.' }),
    ...round(
      'search_internal_documents',
      { query: 'damaged goods' },
      { card: { type: 'passages', passages: [passage, passage, passage] } },
    ),
    { kind: 'assistant', content: [{ type: 'thinking', thinking: 'The policy covers it.', signature: 'x' }, ...cited] },
    END,
  ],
  jobs: [
    asked('Check both, and refund the first'),
    ...round('delegate', { tasks: jobs.map(({ task }) => task) }, { card: { type: 'jobs', jobs } }),
    ...round(
      'issue_refund',
      { order_id: '1042' },
      { error: 'Denied.' },
      { kind: 'proposal', plan: {}, preview: refund },
      { kind: 'decision', approved: false },
    ),
    END,
  ],
  markdown: [asked('Summarise'), said(MARKDOWN), END],
  arabic: [
    asked('أين طلبي رقم ORD-555؟'),
    ...round(
      'lookup_order_on_page',
      { query: 'ORD-555' },
      {
        card: {
          type: 'facts',
          title: 'طلب ORD-555',
          facts: facts({ العميل: 'ليلى حداد', الحالة: 'تم الشحن' }),
          sources: [{ name: 'المتجر' }],
        },
      },
    ),
    said('تم شحن طلبك **ORD-555** أمس.\n\n- شركة الشحن: UPS\n- الوصول: غدًا'),
    END,
  ],
  failed: [
    asked('Read the frame'),
    ...round(
      'read_page',
      {},
      { error: 'A frame from pay.test could not be read.', grants: ['https://pay.test', 'https://*'] },
    ),
    { kind: 'notice', message: 'The web switch was turned off.' },
    {
      kind: 'end',
      partial: 'The part that I could read says',
      problem: { code: 'overloaded', remedy: 'retry', message: 'Anthropic is overloaded at the moment.' },
    },
  ],
};
