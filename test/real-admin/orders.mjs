// The made-up orders of EverShop and Django's admin. A shop's size comes from ORDERS.
const GIVEN = 'Ann Bola Chen Dmitri Elif Farid Greta Hugo Kofi Lena Mateo'.split(' ');
const FAMILY =
  'Ashby Bradford Cromley Dunton Fairwood Hartley Kington Langby Oakford Pemton Redley Stanwood Whitby'.split(' ');
const ITEMS = ['Kettle', 'Teapot', 'Grinder', 'Scales'];

export const trackingOf = (id) => `1Z84A7E9${String(id * 7919).padStart(10, '0')}`;

export const orders = Array.from({ length: Number(process.env.ORDERS ?? 640) }, (_, index) => {
  const id = index + 1;
  return {
    id,
    code: String(100_000 + id),
    name: `${GIVEN[id % GIVEN.length]} ${FAMILY[id % FAMILY.length]}`,
    email: `buyer${id}@example.com`,
    item: ITEMS[id % ITEMS.length],
    street: `${id} Mill Road`,
    tracking: trackingOf(id),
    total: 20 + (id % 90),
    placed: new Date(Date.UTC(2026, 0, 1) + id * 600_000).toISOString(),
  };
});
