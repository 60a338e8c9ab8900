import { ORDERS, type Order, WAITING_ORDER } from './orders';

export interface Ticket {
  number: number;
  subject: string;
  name: string;
  email: string;
  topic: string;
  text: string;
}

const from = ({ customer, email }: Order): Pick<Ticket, 'name' | 'email'> => ({ name: customer, email });
const [processing, shipped, german] = [ORDERS[1], ORDERS[6], ORDERS[7]] as [Order, Order, Order];

export const WAITING_TICKET: Ticket = {
  number: 4821,
  subject: 'Has my order shipped?',
  ...from(WAITING_ORDER),
  topic: 'Shipping',
  text: `Hi there,

I ordered a birthday present for my dad a couple of days ago (order ${WAITING_ORDER.id}) and haven't had a tracking link yet. Has it shipped? His birthday is on Saturday.

Thanks,
Maya`,
};

/** One names its order, one names none, one is in German and one is from a stranger. Every sender is made up. */
export const TICKETS: Ticket[] = [
  WAITING_TICKET,
  {
    number: 4822,
    subject: 'Still waiting for my parcel',
    ...from(shipped),
    topic: 'Shipping',
    text: 'Hello,\n\nI cannot find my confirmation mail, and nothing has arrived. Where is my parcel?',
  },
  {
    number: 4823,
    subject: 'Wo bleibt meine Lieferung?',
    ...from(german),
    topic: 'Shipping',
    text: `Guten Tag,\n\nmeine Bestellung ${german.id} ist noch nicht angekommen. Wie lautet die Sendungsnummer?`,
  },
  {
    number: 4824,
    subject: 'Which address is this going to?',
    name: 'Sam Voss',
    email: 'sam.voss@example.net',
    topic: 'Address',
    text: `Hello,\n\nPlease tell me the delivery address of order ${processing.id}.`,
  },
];
