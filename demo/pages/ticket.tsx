/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { WAITING_ORDER } from '../orders';
import { Badge, Facts, Layout } from '../parts';

const { id, customer, email } = WAITING_ORDER;

const QUESTION = `Hi there,

I ordered a birthday present for my dad a couple of days ago (order ${id}) and haven't had a tracking link yet. Has it shipped? His birthday is on Saturday.

Thanks,
Maya`;

export function Ticket({ replies }: { replies: string[] }): JSX.Element {
  return (
    <Layout title="Has my order shipped?" section="Inbox">
      <h1>Has my order shipped?</h1>
      <p class="lead">Ticket 4821, by email.</p>
      <div class="columns">
        <div class="stack">
          {message(customer, QUESTION)}
          {replies.map((reply) => message('You', reply))}
          <form class="card padded reply" method="post">
            <label for="reply">Reply</label>
            <textarea id="reply" name="reply" rows={8} placeholder="Write to Maya…" required />
            <button type="submit">Send reply</button>
          </form>
        </div>
        <Facts
          title="Details"
          facts={{ Status: <Badge status="Open" />, Requester: customer, Email: email, Topic: 'Shipping' }}
        />
      </div>
    </Layout>
  );
}

function message(author: string, text: string): JSX.Element {
  return (
    <article class="card padded">
      <h2>{author}</h2>
      <p class="message">{text}</p>
    </article>
  );
}
