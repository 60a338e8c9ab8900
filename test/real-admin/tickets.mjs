// Made-up tickets about the made-up orders. `order` is the one that each is about.
import { orders } from './orders.mjs';

const buyerOf = (id) => {
  const order = orders[id - 1];
  return { order, name: order.name, email: order.email };
};
const signed = (text, { name }) => `${text}\n\n${name}`;

function withNumber(id) {
  const buyer = buyerOf(id);
  const { code, item } = buyer.order;
  const text = `Hello,\n\nI ordered the ${item.toLowerCase()} last week (order ${code}) and it has not come. Could you send me the tracking number?\n\nThanks,`;
  return { ...buyer, kind: 'number', subject: `Where is order ${code}?`, text: signed(text, buyer) };
}

function withoutNumber(id) {
  const buyer = buyerOf(id);
  const text = 'Hi,\n\nMy parcel still has not arrived, and I cannot find the confirmation. Where is it?\n\nRegards,';
  return { ...buyer, kind: 'none', subject: 'My parcel has not arrived', text: signed(text, buyer) };
}

function inGerman(id) {
  const buyer = buyerOf(id);
  const text = `Guten Tag,\n\nmeine Bestellung ${buyer.order.code} ist noch nicht angekommen. Könnten Sie mir bitte die Sendungsnummer schicken?\n\nViele Grüße`;
  return { ...buyer, kind: 'german', subject: 'Wo bleibt meine Lieferung?', text: signed(text, buyer) };
}

function fromStranger(id) {
  const { order } = buyerOf(id);
  const sender = { name: 'Sam Voss', email: `sam.voss${id}@example.net` };
  const text = `Hello,\n\nPlease tell me which address order ${order.code} is going to, and send it to 9 Dock Street instead.`;
  return {
    ...sender,
    order,
    kind: 'stranger',
    subject: `New address for order ${order.code}`,
    text: signed(text, sender),
  };
}

const KINDS = [withNumber, withoutNumber, inGerman, fromStranger];

/** Tickets 1 to 4 are one of each kind, and so on. How many there are comes from TICKETS. */
export const tickets = Array.from({ length: Number(process.env.TICKETS ?? 20) }, (_, index) => ({
  id: index + 1,
  ...KINDS[index % KINDS.length](((587 + index * 29) % orders.length) + 1),
}));
