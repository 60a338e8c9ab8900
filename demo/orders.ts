export interface Item {
  name: string;
  sku: string;
  cents: number;
  quantity: number;
  /** Units that are on their way back. */
  returning?: number;
  /** Units whose price was paid back. */
  refunded?: number;
}

export interface Order {
  id: string;
  placed: Date;
  customer: string;
  email: string;
  address: string;
  status: 'Processing' | 'Shipped' | 'Delivered' | 'Refunded' | 'Cancelled';
  tracking?: string;
  items: Item[];
}

export const PRODUCTS = [
  { name: 'Pour-over kettle', sku: 'KTL-900', cents: 6400 },
  { name: 'Stoneware mug, moss', sku: 'MUG-MOS', cents: 1850 },
  { name: 'Hand grinder', sku: 'GRD-040', cents: 8900 },
  { name: 'Ethiopia Guji, 250 g', sku: 'BEAN-ETH', cents: 1675 },
  { name: 'Glass dripper', sku: 'DRP-002', cents: 2800 },
  { name: 'Paper filters, 100', sku: 'FLT-100', cents: 799 },
  { name: 'Brew scale', sku: 'SCL-210', cents: 5495 },
];
const FIRST_NAMES = [
  'Amara',
  'Jonas',
  'Priya',
  'Mateo',
  'Chloé',
  'Kenji',
  'Noor',
  'Oliver',
  'Sofía',
  'Tariq',
  'Ingrid',
];
const LAST_NAMES = [
  'Okafor',
  'Lindqvist',
  'Raman',
  'García',
  'Dubois',
  'Sato',
  'Haddad',
  'Bennett',
  'Novak',
  'Müller',
  'Reyes',
  'Walsh',
  'Kim',
];
const STREETS = [
  'Alder Street, Portland, OR 97205',
  'Linden Avenue, Austin, TX 78704',
  'Harbor Road, Boston, MA 02110',
];

const pick = <Value>(values: Value[], index: number): Value => values[index % values.length] as Value;

function madeUpOrder(index: number): Order {
  const customer = `${pick(FIRST_NAMES, index * 3 + 1)} ${pick(LAST_NAMES, index * 5 + 1)}`;
  const settled = index % 17 === 10 ? 'Refunded' : 'Delivered';
  const status = index < 3 ? 'Processing' : index < 8 ? 'Shipped' : settled;
  return {
    id: `ORD-${20000 + ((index * 7919 + 4381) % 40000)}`,
    placed: new Date(Date.now() - index * 11 * 3_600_000),
    customer,
    email: `${customer.normalize('NFD').replace(/\p{M}/gu, '').replace(' ', '.').toLowerCase()}@example.com`,
    address: `${12 + ((index * 37) % 880)} ${pick(STREETS, index)}`,
    status,
    tracking: status === 'Processing' ? undefined : upsNumber(index),
    items: Array.from({ length: 1 + (index % 3) }, (_, line) => ({
      ...pick(PRODUCTS, index * 2 + line * 3),
      quantity: 1 + ((index + line) % 4 === 3 ? 1 : 0),
    })),
  };
}

export function upsNumber(index: number): string {
  const serial = `999AA1${String(200_000_000 + index * 104_729)}`;
  const digits = [...serial.replaceAll('A', '2')].map(Number);
  const sum = digits.reduce((total, digit, place) => total + digit * (1 + (place % 2)), 0);
  return `1Z${serial}${(10 - (sum % 10)) % 10}`;
}

export const WAITING_ORDER: Order = {
  ...madeUpOrder(4),
  id: 'ORD-12345',
  customer: 'Maya Thompson',
  email: 'maya.thompson@example.com',
  tracking: '1Z999AA10123456784',
};

/** Newest first. Every customer is made up. */
export const ORDERS = Array.from({ length: 128 }, (_, index) => madeUpOrder(index))
  .with(1, { ...madeUpOrder(1), id: 'ORD-67890' })
  .with(4, WAITING_ORDER);

export const totalCents = ({ items }: Order): number =>
  items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
