import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { applyChange, isChange } from './changes';
import { ORDERS, type Order } from './orders';
import { OrderDetail } from './pages/order-detail';
import { OrderList } from './pages/order-list';
import { PolicyPage } from './pages/policy';
import { TicketPage } from './pages/ticket';
import { TicketList } from './pages/ticket-list';
import { TICKETS } from './tickets';

export interface DemoShop {
  (request: Request): Response | Promise<Response>;
  orders: Order[];
  /** Those that were sent, by ticket number. */
  replies: Map<string, string[]>;
}

/** A small server-rendered shop admin with an inbox. Each has its own changes and replies, which last until it stops. */
export function demoShop(tickets = TICKETS, firstOrders = ORDERS): DemoShop {
  const orders = structuredClone(firstOrders);
  const orderWith = (number: string): Order | undefined => orders.find(({ id }) => id === number);
  const replies = new Map(tickets.map(({ number }) => [String(number), [] as string[]]));
  const page = (markup: unknown): string => `<!doctype html>${markup}`;
  const { fetch } = new Hono()
    .get('/', (c) => c.redirect('/orders'))
    .get('/style.css', async (c) => {
      return c.body(await readFile(new URL('style.css', import.meta.url), 'utf8'), 200, { 'content-type': 'text/css' });
    })
    .get('/orders', (c) => {
      const { q = '', page: number = '1' } = c.req.query();
      return c.html(page(OrderList({ orders, query: q, page: Math.max(1, Number.parseInt(number, 10) || 1) })));
    })
    .get('/orders/:id', (c) => {
      const order = orderWith(c.req.param('id'));
      return order ? c.html(page(OrderDetail({ order }))) : c.notFound();
    })
    .post('/orders/:id/:change', async (c) => {
      const [order, change] = [orderWith(c.req.param('id')), c.req.param('change')];
      if (!order || !isChange(change)) return c.notFound();
      const refusal = applyChange(order, change, await c.req.formData());
      return refusal ? c.html(page(OrderDetail({ order, refusal })), 422) : c.redirect(`/orders/${order.id}`, 303);
    })
    .get('/policy', (c) => c.html(page(PolicyPage())))
    .get('/tickets', (c) => c.html(page(TicketList({ tickets }))))
    .get('/tickets/:number', (c) => {
      const ticket = tickets.find(({ number }) => String(number) === c.req.param('number'));
      return ticket
        ? c.html(page(TicketPage({ ticket, replies: replies.get(c.req.param('number')) ?? [] })))
        : c.notFound();
    })
    .post('/tickets/:number', async (c) => {
      replies.get(c.req.param('number'))?.push(String((await c.req.parseBody()).reply));
      return c.redirect(c.req.path, 303);
    });
  return Object.assign((request: Request) => fetch(request), { orders, replies });
}
