export interface Order {
  id: string;
  date: string;
  name: string;
  email: string;
  zip: string;
  status: string;
  total: string;
}

export const FIELDS = ['id', 'date', 'name', 'email', 'zip', 'status', 'total'] as const;
export const ENGLISH = ['Order', 'Date', 'Customer', 'Email', 'ZIP', 'Status', 'Total'];

const FIRST = ['Ada', 'Bruno', 'Chloé', 'Dmitri', 'Esra', 'Farid', 'Greta', 'Hugo', 'Inès', 'Jonas', 'Kaia'];
const SYLLABLES = ['bar', 'len', 'mor', 'tis', 'vol', 'dak', 'rin', 'sul', 'pem', 'gof'];
export const STATUSES = ['Paid', 'Shipped', 'Refunded'];

/** Newest first. Order `n` has its own name and email, and costs 10 + n % 90 dollars and a half. */
export function makeOrders(count: number, id = (n: number) => `ORD-${n}`): Order[] {
  return Array.from({ length: count }, (_, place) => {
    const n = 1000 + count - place;
    const surname = [...String(n)].map((digit) => SYLLABLES[digit]).join('');
    return {
      id: id(n),
      date: `2026-03-${String(1 + (n % 28)).padStart(2, '0')}`,
      name: `${FIRST[n % FIRST.length]} ${surname[0].toUpperCase()}${surname.slice(1)}`,
      email: `${surname}@example.com`,
      zip: String(20_000 + ((n * 7919) % 70_000)),
      status: STATUSES[n % 3],
      total: `$${10 + (n % 90)}.50`,
    };
  });
}

export const cellsOf = (order: Order) => FIELDS.map((field) => order[field]);
export const recordOf = (order: Order, labels = ENGLISH) =>
  Object.fromEntries(labels.map((label, place) => [label, cellsOf(order)[place]]));
export const sumOf = (orders: Order[]) => orders.reduce((sum, { total }) => sum + Number(total.slice(1)), 0);
