/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Order } from './orders';

const SECTIONS = { Orders: '/orders', Inbox: '/tickets', Policy: '/policy' };

export const money = (cents: number): string =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });

export const day = (date: Date): string => date.toLocaleDateString('en-US', { dateStyle: 'medium' });

export function Layout(props: { title: string; section: keyof typeof SECTIONS; children: Child }): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{props.title} · Fernwood Coffee</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/style.css" />
      </head>
      <body>
        <header>
          <p class="brand">Fernwood Coffee</p>
          <nav aria-label="Admin">
            {Object.entries(SECTIONS).map(([name, href]) => (
              <a href={href} aria-current={name === props.section ? 'page' : undefined}>
                {name}
              </a>
            ))}
          </nav>
          <p class="hint">
            A made-up shop. Open Tabclerk with <kbd>Alt+Shift+K</kbd> on a ticket, or type an order number.
          </p>
        </header>
        <main>{props.children}</main>
      </body>
    </html>
  );
}

export function Badge({ status }: { status: Order['status'] | 'Open' }): JSX.Element {
  return <span class={`badge ${status.toLowerCase()}`}>{status}</span>;
}

export function Facts({ title, facts }: { title: string; facts: Record<string, Child> }): JSX.Element {
  return (
    <section class="card padded">
      <h2>{title}</h2>
      <dl>
        {Object.entries(facts).map(([label, value]) => (
          <>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}
