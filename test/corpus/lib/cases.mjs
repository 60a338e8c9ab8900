import assert from 'node:assert/strict';
import { display, generateOrders, NEW, person, SHIPPED } from './orders.mjs';
import { random } from './random.mjs';

const fold = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ł', 'l')
    .replaceAll('ı', 'i')
    .replace(/[٠-٩]/g, (digit) => digit.charCodeAt(0) - 0x660)
    .replace(/[^\p{L}\p{N}]/gu, '');
const shiftLastDigit = (text, by) =>
  text.replace(/([0-9０-９])(?=[^0-9０-９]*$)/, (digit) => {
    const zero = digit <= '9' ? 0x30 : 0xff10;
    return String.fromCharCode(zero + ((digit.charCodeAt(0) - zero + by) % 10));
  });

/**
 * Turns a list page's spec into its data, lookup cases and table questions.
 * Each kind of case plants its own trap in the rows; expectations are read back after all planting.
 */
export function listPage(spec) {
  const { locale, columns, loaded = Infinity, beyond } = spec;
  const { minorUnits = 100 } = locale;
  const rng = random(spec.seed);
  const orders = generateOrders(spec, rng);
  const stale = [];
  const fields = Object.values(columns);
  const label = (field) => Object.keys(columns).find((key) => columns[key] === field);
  const show = (order) => ({ ...display(order, spec), number: order.number });

  const claimed = new Set();
  const claim = (index) => {
    assert(orders[index] && !claimed.has(index), `${spec.name}: row ${index} is missing or used by two cases`);
    claimed.add(index);
    return orders[index];
  };
  const numbers = new Set(orders.map((order) => order.number));
  const unusedNumber = (number) => {
    while (numbers.has(number)) number--;
    numbers.add(number);
    return number;
  };
  const rareNames = rng.shuffle(locale.rare);
  const rarePeople = () => {
    const last = rareNames.pop();
    return rng
      .shuffle(locale.first)
      .slice(0, 2)
      .map((first) => person(locale, first, last));
  };
  const plantNumber = (number, inTotal, inContact) => {
    inTotal.cents = number * minorUnits;
    Object.assign(inContact, locale.contactWith(String(number)));
  };
  const idOf = (row) => row.id;

  const kinds = {
    /** An order number as someone types it. */
    number(index, type = idOf) {
      claim(index);
      return { trap: type === idOf ? 'plain' : 'as-typed', rows: [index], type };
    },
    /** The three rows above hold the same digits in a longer number, a total, and a phone or postcode. */
    lookalike(index, type = idOf) {
      const { number } = claim(index);
      claim(index - 3).number = number * 10 + 1;
      plantNumber(number, claim(index - 2), claim(index - 1));
      return { trap: 'lookalike-numbers', rows: [index], near: [index - 3, index - 2], type };
    },
    /** The row above has an address that ends with this one. */
    email(index, type = (row) => row.email) {
      const [target, relative] = rarePeople();
      Object.assign(claim(index), target);
      Object.assign(claim(index - 1), relative, { email: `m.${target.email}` });
      return { trap: 'email', rows: [index], field: 'email', type };
    },
    /** The row above has the same surname. */
    name(index, type = (row) => row.customer) {
      const [target, relative] = rarePeople();
      Object.assign(claim(index), target);
      Object.assign(claim(index - 1), relative);
      return { trap: 'name', rows: [index], type };
    },
    /** The row above has a tracking number one digit away. */
    tracking(index, type = (row) => row.tracking) {
      const { carrier, tracking } = Object.assign(claim(index), { stage: SHIPPED });
      Object.assign(claim(index - 1), { stage: SHIPPED, carrier, tracking: shiftLastDigit(tracking, 1) });
      return { trap: 'tracking', rows: [index], field: 'tracking', type };
    },
    threeOrders(rows, type = (row) => row.customer) {
      const [customer] = rarePeople();
      for (const index of rows) Object.assign(claim(index), customer);
      return { trap: 'three-orders', rows, type };
    },
    /** A display:none copy of the order, with an older status and total, comes first in the DOM. */
    staleCopy(index, type = idOf) {
      const order = Object.assign(claim(index), { stage: SHIPPED });
      const copy = { ...show({ ...order, stage: NEW, cents: order.cents + 1700 }), before: index };
      stale.push(copy);
      return { trap: 'hidden-stale-copy', rows: [index], absent: [copy.total], type };
    },
    /** The order exists only as a display:none row. */
    hiddenOnly(index) {
      const order = { ...orders[index], ...rarePeople()[0], stage: NEW, number: unusedNumber(orders[index].number) };
      stale.push({ ...show(order), before: index });
      return { trap: 'hidden-only', rows: [], type: () => spec.id(order.number) };
    },
    /** The digits appear in a total and a phone or postcode, but no order has that number. */
    digitsOnly(index) {
      const number = unusedNumber(orders[index].number);
      plantNumber(number, claim(index), claim(index + 1));
      return { trap: 'digits-elsewhere', rows: [], type: () => String(number) };
    },
    oneDigitOff: (index) => ({
      trap: 'one-digit-off',
      rows: [],
      type() {
        const taken = new Set([...numbers].map((number) => spec.id(number)));
        return [1, 2, 3, 4, 5, 6, 7, 8, 9].map((by) => shiftLastDigit(rows[index].id, by)).find((id) => !taken.has(id));
      },
    }),
  };

  const plans = spec.cases(kinds);
  const rows = orders.map(show);
  const texts = rows.map((row) => fields.map((field) => row[field]).join('\n'));
  const uniqueTo = (index) =>
    ['customer', 'email', 'tracking', 'total', 'id']
      .filter((field) => fields.includes(field))
      .map((field) => rows[index][field])
      .filter((value) => value && texts.every((text, other) => other === index || !text.includes(value)))
      .slice(0, 2);
  const matching = (query) =>
    rows.flatMap((row, index) =>
      [row.id, String(row.number), row.email, row.customer, row.tracking].some((key) => fold(key) === fold(query))
        ? [index]
        : [],
    );

  function expectation({ rows: hits, field, near = [], absent = [] }) {
    if (hits.length === 0) return { status: 'not_found' };
    if (hits.length > 1) return { status: 'multiple', values: hits.map((index) => rows[index].id) };
    const [index] = hits;
    const valueFields = new Set([...(spec.values ?? ['id', 'customer', 'status', 'total']), ...(field ? [field] : [])]);
    return {
      status: 'found',
      values: [...valueFields].slice(-5).map((key) => rows[index][key]),
      pairs: Object.fromEntries(
        (spec.pairs ?? ['customer', 'status', 'total']).map((key) => [label(key), rows[index][key]]),
      ),
      absent: [...absent, ...[...near, index - 1, index + 1].filter((other) => rows[other]).flatMap(uniqueTo)],
    };
  }

  const wholeListTag = beyond ?? 'visible';
  const cases = plans.map((plan) => {
    const query = plan.type(rows[plan.rows[0]]);
    assert.deepEqual(matching(query), plan.rows, `${spec.name}: "${query}" does not match exactly the planned rows`);
    const atLoad = plan.rows.length > 0 && plan.rows.every((index) => index < loaded);
    return {
      query,
      expect: expectation(plan),
      tag: plan.tag ?? (atLoad ? 'visible' : wholeListTag),
      trap: plan.trap,
      rows: plan.rows,
    };
  });

  const tables = spec.tables.map(([op, field, value]) => {
    const chosen = orders.filter((_, index) => !field || rows[index][field] === value);
    assert(chosen.length > 0, `${spec.name}: no row has ${field} = ${value}`);
    const column = label(op === 'sum' ? 'total' : 'id');
    const filter = field ? `orders whose ${label(field)} is "${value}"` : 'orders';
    return {
      question: op === 'sum' ? `What is the sum of ${column} over all ${filter}?` : `How many ${filter} are there?`,
      column,
      op,
      where: field ? { [label(field)]: value } : {},
      answer: op === 'sum' ? chosen.reduce((sum, order) => sum + order.cents, 0) / minorUnits : chosen.length,
      tag: wholeListTag,
    };
  });

  const data = {
    columns: Object.entries(columns).map(([title, field]) => ({ title, field })),
    statuses: spec.statuses ?? locale.statuses,
    rows,
    stale,
  };
  return { name: spec.name, title: spec.title, lang: locale.lang, next: spec.next, data, cases, tables };
}

/**
 * A page about one order or ticket. `cases` lists [query, trap, expect].
 * `mentions` lists the `absent` strings that the page shows inside the order's own region, as in a note.
 */
export function detailPage({ cases, ...page }) {
  return {
    ...page,
    tables: [],
    cases: cases.map(([query, trap, expect]) => ({ query, expect, tag: 'visible', trap, rows: [] })),
  };
}
