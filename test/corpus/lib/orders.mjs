import { ascii } from './format.mjs';

// Every status list has five entries, in this order.
export const [NEW, PACKING, SHIPPED, DELIVERED, CANCELLED] = [0, 1, 2, 3, 4];
const STAGE_MIX = [NEW, PACKING, PACKING, SHIPPED, SHIPPED, SHIPPED, DELIVERED, DELIVERED, DELIVERED, CANCELLED];
const NEWEST = Date.UTC(2026, 10, 18, 16, 30);

export function person(locale, first, last) {
  return (
    locale.person?.(first, last) ?? {
      customer: `${first} ${last}`,
      email: `${ascii(first)}.${ascii(last)}@example.com`,
    }
  );
}

/** Raw orders, newest first. Order numbers have gaps; in long lists customers come back. */
export function generateOrders({ count, newest, locale }, rng) {
  const people = rng.shuffle(locale.first.flatMap((first) => locale.last.map((last) => person(locale, first, last))));
  let number = newest;
  let time = NEWEST;
  return Array.from({ length: count }, (_, index) => {
    const lines = rng
      .shuffle(locale.products)
      .slice(0, rng.int(1, 3))
      .map((name) => ({ name, quantity: rng.int(1, 3) }));
    const carrier = rng.pick(locale.carriers);
    const order = {
      number,
      time,
      ...people[index % people.length],
      phone: locale.phone(rng),
      postcode: locale.postcode(rng),
      city: rng.pick(locale.cities),
      stage: rng.pick(STAGE_MIX),
      channel: rng.pick(locale.channels),
      method: rng.pick(locale.methods),
      carrier: carrier.name,
      tracking: carrier.tracking(rng),
      lines,
      cents: rng.int(9, rng.int(0, 5) ? 480 : 2400) * 100 + rng.int(0, 99),
    };
    number -= rng.int(1, 3);
    time -= rng.int(4, count > 500 ? 70 : 400) * 60_000;
    return order;
  });
}

/** The strings a page shows for one order. */
export function display(order, { id, locale, statuses = locale.statuses }) {
  const { number, time, cents, stage, lines, ...text } = order;
  const shipped = stage === SHIPPED || stage === DELIVERED;
  const net = Math.round(cents / (1 + locale.taxRate));
  const date = new Date(time);
  return {
    ...text,
    stage,
    lines,
    id: id(number),
    date: locale.date(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()),
    status: statuses[stage],
    payment: locale.payments[stage === NEW ? 1 : stage === CANCELLED ? 2 : 0],
    carrier: shipped ? order.carrier : '',
    tracking: shipped ? order.tracking : '',
    items: String(lines.reduce((sum, line) => sum + line.quantity, 0)),
    product: lines.at(-1).name,
    net: locale.money(net),
    tax: locale.money(cents - net),
    total: locale.money(cents),
  };
}
