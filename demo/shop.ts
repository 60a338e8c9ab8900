import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { ORDERS } from './orders';
import { OrderDetail } from './pages/order-detail';
import { OrderList } from './pages/order-list';
import { Ticket } from './pages/ticket';

/** A small server-rendered shop admin. Replies last until it stops. */
export function demoShop(): (request: Request) => Response | Promise<Response> {
  const replies: string[] = [];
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
    .get('/tickets/4821', (c) => c.html(page(Ticket({ replies }))))
    .post('/tickets/4821', async (c) => {
      replies.push(String((await c.req.parseBody()).reply));
      return c.redirect(c.req.path, 303);
    }).fetch;
}
