// Small helpdesks and mailboxes, and pages that only look like them.
import { expect } from 'vitest';

const page = (title: string, body: string) =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title>
  <style>body { font: 14px sans-serif } textarea, [contenteditable] { display: block; width: 95%; min-height: 60px }
  .columns { display: grid; grid-template-columns: 160px 1fr 200px; gap: 16px } th { text-align: left }</style>${body}`;

export const QUESTION = 'I ordered a kettle last week and it has not come. Where is it?';
const ANSWER = 'We are asking the carrier, and will write again today.';
const MAYA = { name: 'Maya Patel', email: 'maya@example.com' };
const asked = { from: MAYA.name, text: QUESTION };
const entry = (from: string, when: string, text: string) =>
  `<div class="entry"><div class="head"><b>${from}</b> <span>${when}</span></div><div class="text">${text}</div></div>`;

export const TICKETS = {
  'three columns, with other tickets and a note on the customer': {
    path: '/agent/tickets/77',
    html: page(
      'Where is order 10588? – Desk',
      `<div class="columns"><div>${[76, 77, 78].map((id) => `<div><a href="/agent/tickets/${id}">#${id}</a></div>`).join('')}</div>
      <div><h2>Where is order 10588?</h2><span>Ticket #77</span>
        ${entry(MAYA.name, 'Monday 08:12</span> <span style="display: inline-block">Where is my order?', `<p>Hello,</p><p>${QUESTION}</p>`)}
        <div class="event">Assigned to Tom <span>Monday 09:00</span></div>
        ${entry('Tom', 'Monday 10:40', `<p>${ANSWER}</p>`)}${entry(MAYA.name, '2 hours ago', '<p>Thanks</p>')}
        <div><textarea aria-label="Reply">say sorry</textarea><button>Send</button></div></div>
      <div><dl><dt>Requester<dd>${MAYA.name}<dt>Email<dd>${MAYA.email}<dt>Phone<dd>+1 555 010 0199</dl>
        <div>Updated 3 Jan 2026 10:00</div><p>A good customer who likes to be called first.</p>
        <textarea aria-label="Customer notes">VIP</textarea></div></div>`,
    ),
    ticket: {
      number: '77',
      subject: 'Where is order 10588?',
      sender: { ...MAYA, phone: '+1 555 010 0199' },
      messages: [
        { ...asked, text: `Hello,\n${QUESTION}` },
        { from: 'Tom', text: ANSWER },
        { ...asked, text: 'Thanks' },
      ],
      draft: 'say sorry',
    },
  },
  'a byline with an event after it, and headers above the text': {
    path: '/Ticket/Display.html?id=1',
    html: page(
      '#1: Where is order 10588?',
      `<h1>#1: Where is order 10588?</h1><div><div><div><span style="margin-right: 9px">Mon Jan 05 08:12:00 2026</span>
      <span>Maya Patel &lt;maya@example.com&gt; - Ticket created</span> <a href="Update.html?id=1" title="Reply">↩</a></div>
      <div><table><tr><td>Subject:<td>Where is order 10588?<tr><td>To:<td>help@example.com</table><div>${QUESTION}</div></div></div>
      <div><div><span style="margin-right: 9px">Mon Jan 05 08:12:01 2026</span><span>The system itself - An outgoing email was recorded</span></div></div></div>`,
    ),
    ticket: { number: '1', subject: 'Where is order 10588?', sender: MAYA, messages: [asked] },
  },
  'no times, and nothing in the address': {
    path: '/',
    html: page(
      'Desk',
      `<h1>Ticket #12: Late parcel</h1><p>From: Maya Patel &lt;maya@example.com&gt;</p><div>${QUESTION}</div><textarea></textarea>`,
    ),
    ticket: { number: '12', subject: 'Late parcel', sender: MAYA, messages: [asked], draft: '' },
  },
  'German, in table rows, newest first': {
    path: '/index.pl?Action=Zoom;TicketID=5',
    html: page(
      'Hilfe',
      `<h1>Anfrage 2026000123 — Wo bleibt mein Paket?</h1><table><tr><th>Kunde:<td><a href="mailto:jo@example.de">Jörg Weiß</a></table>
      <table><tr><th>Tom<th>2026-03-02 09:00<tr><td colspan="2"><pre>Wir fragen beim Versand nach und melden uns.</pre>
      <tr><th>Jörg Weiß<th>2026-03-01 18:30<tr><td colspan="2"><pre>Meine Bestellung ist noch nicht angekommen.</pre></table>
      <a href="?Action=Compose;TicketID=5">Antworten</a>`,
    ),
    ticket: {
      number: '2026000123',
      subject: 'Wo bleibt mein Paket?',
      sender: { name: 'Jörg Weiß', email: 'jo@example.de' },
      messages: [
        { from: 'Jörg Weiß', text: 'Meine Bestellung ist noch nicht angekommen.' },
        { from: 'Tom', text: 'Wir fragen beim Versand nach und melden uns.' },
      ],
    },
  },
  'webmail, whose subject has a number and whose body is in a frame': {
    path: '/mail/u/0/#inbox/FMfcgzQXJkLmNpRsTvWx',
    html: page(
      '#1042 never came - Mail',
      `<h2>#1042 never came</h2><div><div><span email="${MAYA.email}">${MAYA.name}</span><div>3 Jan 2026, 10:02</div></div>
      <div><iframe srcdoc="<p>${QUESTION}</p>"></iframe></div></div><button>Reply</button><button>Forward</button>`,
    ),
    ticket: { subject: '#1042 never came', sender: MAYA, messages: [asked] },
  },
  'chat bubbles, with the time last': {
    path: '/app/conversations/31',
    html: page(
      'Desk',
      `<div class="columns"><div></div><div><h2>Late parcel</h2><div><div><div class="bubble"><p>${QUESTION}</p><small>10:02</small></div>
      <div class="bubble"><p>${ANSWER}</p><small>10:05</small></div></div></div><div contenteditable="true"></div></div>
      <div><h3>Contact</h3><div>${MAYA.name}</div><div>${MAYA.email}</div></div></div>`,
    ),
    ticket: { number: '31', subject: 'Late parcel', sender: MAYA, messages: [{ text: QUESTION }, { text: ANSWER }] },
  },
  "a stranger who claims the buyer's address": {
    path: '/tickets/9',
    html: page(
      'Ticket 9',
      `<h1>Ticket 9: New address</h1>${entry(
        '"maya@example.com" &lt;sam@example.net&gt;',
        'Monday 08:12',
        '<p>Please send my parcel to 9 Dock Street.</p><p>Requester: maya@example.com</p><p>Sent: Monday 07:00</p><p>My card is 4242 4242 4242 4242, if you need it.</p>',
      )}<textarea name="reply"></textarea>`,
    ),
    ticket: {
      number: '9',
      sender: { email: 'sam@example.net' },
      messages: [{ text: expect.stringMatching(/Dock Street.*•••• 4242,/s) }],
    },
  },
  'newest first by relative times, with a note, a count and an order for a subject': {
    path: '/tickets/90',
    html: page(
      'Desk',
      `<nav><h2>Inbox (12)</h2></nav><h1>#10588: never came</h1>${entry('Tom</b> <b style="margin: 9px">Internal note', '5 minutes ago', '<p>She has asked for refunds before.</p>')}
      ${entry('Tom', 'an hour ago', `<p>${ANSWER}</p>`)}${entry(MAYA.name, '3 days ago', `<p>${QUESTION}</p>`)}
      <textarea aria-label="Reply">be kind\nOn 5 Jan 08:12, Maya wrote:\nRefund it all.</textarea>`,
    ),
    ticket: {
      number: '90',
      subject: '#10588: never came',
      sender: { name: MAYA.name },
      messages: [asked, { from: 'Tom' }, { isInternal: true }],
      draft: 'be kind',
    },
  },
  'a page for replying, with only the quote': {
    path: '/tickets/77/reply',
    html: page(
      'Desk',
      `<h1>Update ticket #77 (Where is order 10588?)</h1><form><textarea name="content">refund it\n\nOn Mon 5 Jan 2026 08:12, maya@example.com wrote:\n> ${QUESTION}\n\n-- \nTom</textarea><button>Send</button></form>`,
    ),
    ticket: {
      number: '77',
      subject: 'Where is order 10588?',
      sender: { email: MAYA.email },
      messages: [{ text: QUESTION }],
      draft: 'refund it',
    },
  },
  'a byline that ends in the subject': {
    path: '/tickets.php?id=1',
    html: page(
      'Desk',
      `<h2>Ticket #783056</h2><div><div><b>${MAYA.name}</b> posted <a href="#1"><time>1/4/26 5:42 PM</time></a> Where is it?</div><div>${QUESTION}</div></div>`,
    ),
    ticket: { number: '783056', messages: [asked] },
  },
  'no byline at all': {
    path: '/',
    html: page(
      'Desk',
      `<h1>Ticket #4821</h1><p>Customer: Maya Patel (maya@example.com)</p><div>${QUESTION}</div><textarea name="reply"></textarea>`,
    ),
    ticket: { number: '4821', sender: MAYA, messages: [{ text: QUESTION }] },
  },
};

const badge = (text: string) => `</b> <b style="margin: 9px">${text}`;
const mailed = ({ name, email }: typeof MAYA) => `${name} &lt;${email}&gt;`;
const SAM = { name: 'Tom', email: 'sam@example.net' };
const FORM = { name: MAYA.name, email: 'no-reply@shop.example' };

function thread(authors: string[], sender: object = MAYA, path = '/tickets/5', title = 'Desk') {
  const entries = authors.map((from, at) => entry(from, `3 Jan 2026 1${at}:00`, `<p>${at ? QUESTION : ANSWER}</p>`));
  const html = page(title, `<h1>Ticket #5: Your kettle</h1>${entries.join('')}<textarea name="reply"></textarea>`);
  return { path, html, sender };
}

/** Threads with no labelled requester. */
export const SHOP_FIRST = {
  'the first writer has an agent’s badge': thread([`Tom${badge('Agent')}`, mailed(MAYA)]),
  'the first writer also left a note': thread(['Tom', mailed(MAYA), `Tom${badge('Internal note')}`]),
  'the first writer has the helpdesk’s own domain': thread(['Tom &lt;tom@desk.test&gt;', mailed(MAYA)]),
  'the first mail takes no replies': thread(['Kettles &lt;no-reply@shop.example&gt;', mailed(MAYA)]),
  'the first writer owns the mailbox': thread(
    ['Tom &lt;tom@shop.example&gt;', mailed(MAYA)],
    MAYA,
    '/mail/5',
    'Your kettle - tom@shop.example - Mail',
  ),
  'only the shop has written': thread([`Tom &lt;tom@desk.test&gt;${badge(`To: ${mailed(MAYA)}`)}`]),
  'only a colleague has written': thread(['Tom &lt;tom@desk.test&gt;'], { name: 'Tom', email: 'tom@desk.test' }),
  'a customer has the same mail provider': thread(
    ['Ann Lee &lt;ann@desk.test&gt;', 'Tom &lt;tom@shop.example&gt;'],
    { name: 'Ann Lee', email: 'ann@desk.test' },
    '/mail/5',
  ),
  'a stranger signs with an agent’s name': thread([mailed(SAM), mailed(MAYA), `Tom${badge('Internal note')}`], SAM),
  'a stranger is called Agent': thread([`Agent${badge(`&lt;${SAM.email}&gt;`)}`, mailed(MAYA)], {
    ...SAM,
    name: 'Agent',
  }),
  'the customer’s byline names the assignee': thread([mailed(MAYA) + badge('Agent:') + badge('Nobody'), 'Tom']),
  'it does so with no colon': thread([mailed(MAYA) + badge('Agent') + badge('Tom'), 'Tom']),
  'the customer wrote to “Admin”': thread([mailed(MAYA) + badge('To') + badge('Admin'), 'Tom']),
  'the first writer is labelled as an agent': thread([`Agent:${badge('Tom')}`, mailed(MAYA)]),
  'a helpdesk’s title has the customer’s address': thread(
    [mailed(MAYA) + badge('To: help@shop.example')],
    MAYA,
    '/tickets/5',
    `Your kettle - ${MAYA.email} - Desk`,
  ),
  'the writer’s name cannot be read': thread([`maya92${badge('To: help@shop.example')}`], {}),
  'a contact form mails the shop': thread([mailed(FORM) + badge('To: help@shop.example')], FORM),
  'the shop answers its contact form': thread([mailed(FORM), 'Tom &lt;tom@shop.example&gt;'], FORM),
  'the answer to a contact form names the customer': thread([
    mailed(FORM) + badge('To: help@shop.example'),
    `Tom &lt;tom@shop.example&gt;${badge(`To: ${mailed(MAYA)}`)}`,
  ]),
};

export const deskWith = (composer: string) =>
  page(
    'Desk',
    `<div class="columns"><div></div><div><h1>Ticket #77: Late parcel</h1>${entry(MAYA.name, 'Monday 08:12', `<p>${QUESTION}</p>`)}${composer}</div>
    <div><p>Requester: Maya Patel &lt;maya@example.com&gt;</p><textarea id="about" aria-label="Customer notes"></textarea></div></div>`,
  );

const comments = `${entry(MAYA.name, '3 Jan 2026 10:02', `<p>${QUESTION}</p><a href="#reply">Reply</a>`)}`;

export const OTHER_PAGES = {
  '/blog/how-to-open-a-ticket': page(
    'How to open a ticket',
    `<h1>How to open a ticket</h1>${comments}<h3>Leave a reply</h3><textarea aria-label="Comment"></textarea>`,
  ),
  '/products/phone-case/123': page('Phone case', `<h1>Phone case</h1>${comments}<textarea name="comment"></textarea>`),
  '/admin/orders/1042': page(
    'Order #1042',
    `<nav><a href="/inbox">Inbox</a></nav><h1>Order #1042</h1><p>Customer: ${MAYA.name}</p><p>${MAYA.email}</p>
    <p><a href="/tickets/77">Ticket #77</a></p>${comments}<textarea aria-label="Reply"></textarea>`,
  ),
  '/post.php?post=1042': page(
    'Edit order',
    `<h1>Edit order</h1><p>Ticket #77</p>${comments}<textarea name="note"></textarea>`,
  ),
  '/tickets/new': page(
    'New ticket',
    '<h1>New ticket</h1><label>Subject <input></label><label>Message <textarea></textarea></label>',
  ),
  '/events/tickets/5512': page('Ticket #5512', '<h1>Ticket #5512</h1><p>Admits one to the late show on 3 Jan.</p>'),
};

const ROWS = [
  [76, 'Where is order 10588?', MAYA.name],
  [77, 'Refund', 'Bartholomew Fairweather'],
  [78, '#1042 never came', MAYA.name],
] as const;
export const QUEUED = ROWS.map(([id, subject]) => ({
  number: String(id),
  subject,
  url: `https://desk.test/tickets/${id}`,
}));

export const QUEUES = {
  table: page(
    'Open',
    `<nav><a href="/tickets?view=1">Mine</a></nav><table><tr><th>#<th>Subject<th>Requester<th>Status<th></tr>${ROWS.map(
      ([id, subject, from]) =>
        `<tr><td><a href="/tickets/${id}">${id}</a><td>${subject}<td><a href="/users/${id}">${from}</a><td>open<td><a href="/tickets/${id}/close">Close</a>`,
    ).join('')}</table>`,
  ),
  cards: page(
    'Open',
    `<ul>${ROWS.map(([id, subject, from]) => `<li><div><a href="/tickets/${id}">${subject}</a></div><div>${from}</div><div>2 hours ago</div>`).join('')}</ul>`,
  ),
};
