/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Badge, Facts, Layout } from '../parts';
import type { Ticket } from '../tickets';

export function TicketPage({ ticket, replies }: { ticket: Ticket; replies: string[] }): JSX.Element {
  const { number, subject, name, email, topic, text } = ticket;
  return (
    <Layout title={subject} section="Inbox">
      <h1>{subject}</h1>
      <p class="lead">Ticket {number}, by email.</p>
      <div class="columns">
        <div class="stack">
          {message(name, text)}
          {replies.map((reply) => message('You', reply))}
          <form class="card padded reply" method="post">
            <label for="reply">Reply</label>
            <textarea id="reply" name="reply" rows={8} placeholder={`Write to ${name}…`} required />
            <button type="submit">Send reply</button>
          </form>
        </div>
        <Facts
          title="Details"
          facts={{ Status: <Badge status="Open" />, Requester: name, Email: email, Topic: topic }}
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
