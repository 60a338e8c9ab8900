// What the admin can do to an order. It checks only the order's state: the policy is for people to follow.
import type { Item, Order } from './orders';

const ALLOWED_WHILE = {
  address: ['Processing'],
  cancel: ['Processing'],
  return: ['Delivered'],
  refund: ['Shipped', 'Delivered'],
} satisfies Record<string, Order['status'][]>;

export type Change = keyof typeof ALLOWED_WHILE;

const ADDRESS = /^(?<street>.+), (?<city>[^,]+), (?<state>[A-Z]{2}) (?<zip>\d{5})$/;

export const isChange = (name: string): name is Change => Object.hasOwn(ALLOWED_WHILE, name);

export const isAllowed = ({ status }: Order, change: Change): boolean =>
  ALLOWED_WHILE[change].some((each) => each === status);

export const addressParts = (address: string): Record<string, string> | undefined => ADDRESS.exec(address)?.groups;

function changeAddress(order: Order, form: FormData): string | undefined {
  const part = (name: string): string => String(form.get(name) ?? '').trim();
  const address = `${part('street')}, ${part('city')}, ${part('state').toUpperCase()} ${part('zip')}`;
  if (!addressParts(address)) return 'An address needs a street, a city, a two-letter state and a five-digit ZIP code.';
  order.address = address;
}

function addUnits({ items }: Order, kind: 'returning' | 'refunded', form: FormData): string | undefined {
  const unitsOf = ({ sku }: Item): number => Number(form.get(sku));
  const chosen = items.filter((item) => unitsOf(item) !== 0);
  if (chosen.length === 0) return 'Enter a quantity for at least one line.';
  for (const item of chosen) {
    const [units, left] = [unitsOf(item), item.quantity - (item[kind] ?? 0)];
    if (!Number.isInteger(units) || units < 0 || units > left) return `${item.name} has ${left} left to choose.`;
  }
  for (const item of chosen) item[kind] = (item[kind] ?? 0) + unitsOf(item);
}

/** Makes the change, or returns why not. */
export function applyChange(order: Order, change: Change, form: FormData): string | undefined {
  if (!isAllowed(order, change)) return `That cannot be done to an order that is ${order.status.toLowerCase()}.`;
  if (change === 'address') return changeAddress(order, form);
  if (change !== 'cancel') return addUnits(order, change === 'return' ? 'returning' : 'refunded', form);
  order.status = 'Cancelled';
}
