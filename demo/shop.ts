import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { ORDERS } from './orders';
import { OrderDetail } from './pages/order-detail';
import { OrderList } from './pages/order-list';
import { TicketPage } from './pages/ticket';
import { TicketList } from './pages/ticket-list';
import { TICKETS } from './tickets';

/** A small server-rendered shop admin with an inbox. Replies last until it stops. */
export function demoShop(tickets = TICKETS): (request: Request) => Response | Promise<Response> {
  const replies = new Map(tickets.map(({ number }) => [String(number), [] as string[]]));
  const page = (markup: unknown): string => `<!doctype html>${markup}`;
  return new Hono()
    .get('/', (c) => c.redirect('/orders'))
    .get('/style.css', async (c) => {
      return c.body(await readFile(new URL('style.css', import.meta.url), 'utf8'), 200, { 'content-type': 'text/css' });
    })
    .get('/orders', (c) => {
      const { q = '', page: number = '1' } = c.req.query();
      return c.html(page(OrderList({ query: q, page: Math.max(1, Number.parseInt(number, 10) || 1) })));
    })
    .get('/orders/:id', (c) => {
      const order = ORDERS.find(({ id }) => id === c.req.param('id'));
      return order ? c.html(page(OrderDetail({ order }))) : c.notFound();
    })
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
    }).fetch;
}
