/** What a file in `languages/` may list. Every topic is optional. */
export const TOPICS = [
  // Labels and titles.
  'order',
  'number',
  'orderFiller', // Further words that may introduce an order's number: "details of"
  'postcode',
  'tracking',
  'parcel', // Names a tracking number when it stands alone: "Consignment no."
  'joining', // Adds nothing to such a name, or an order number's: "Tracking number is"
  'ticket',
  'shipping',
  'otherNumber', // Labels of numbers that belong to something other than an order
  'document', // Papers that stand for an order, on pages that never call it one
  'note',
  'remark', // Labels of other text that talks about things, or names staff
  'status',
  'action',
  'alarm', // Begins a message to the reader: "Warning"
  // Tickets and mail.
  'thread', // Names a ticket only beside its number: "Request 12"
  'mailbox',
  'requester',
  'from',
  'to',
  'customer',
  'staff', // Marks, beside a name, someone who answers for the shop
  'subject',
  'name',
  'phone',
  'reply',
  'replyFiller', // Adds nothing to such a label or control: "Write a reply"
  'forward',
  'send',
  'internal', // Marks what the customer does not get
  'comment', // Names a box for either
  'ago',
  // Pagers.
  'page',
  'ordinal', // Stands before a page's number: 第
  'goTo',
  'pageContents', // What "Older" may name in place of a page: "Older posts"
  'next',
  'previous',
  'per',
  'total',
  'found',
  'counter', // Stands after a count: 件
  'step',
  // The parts of "Load the next 20 results" and "Show more".
  'load',
  'more',
  'following',
  'rows',
  'linking',
  // Other controls.
  'search',
  'notSearch', // Looks like another language's word for searching
  'everything',
  'tool', // The whole name of a control that leads to no more rows
  'toolFirst', // Begins such a name: "Export as CSV"
  'toolLast', // Ends one: "Auswahl löschen"
  // Forms that change an order.
  'amount',
  'money', // Other labels of amounts
  'quantity',
  'refund',
  'edit', // Opens a form, and never saves one
  'amend', // Opens a page as a link, but may save as a button
  'dismiss', // The whole name of a button that closes a form unsent
  'commit', // Changes something
] as const;

export type Topic = (typeof TOPICS)[number];

/**
 * Words and phrases as people write them. In a single word, `*` stands for any further letters: at the end for a stem,
 * at the start for the last part of a compound.
 */
export type Language = Partial<Record<Topic, string[]>>;

export const LANGUAGES: Record<string, Language> = import.meta.glob<Language>('./languages/*.json', {
  eager: true,
  import: 'default',
});
