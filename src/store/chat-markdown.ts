import { callsIn, type Entry, textOf } from '../agent/log';
import type { Card, Order } from '../shared/card';
import { getChat, readEntries } from './chats';

const quoted = (text: string): string => text.replace(/^/gm, '> ');

/** Page and tool text goes in a fence that it cannot close, so no viewer renders it. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

/** The model's Markdown stays Markdown, less the images and HTML that a viewer would load. */
const inert = (markdown: string): string => markdown.replace(/!(?=\[)/g, '!\u200b').replace(/<(?=[a-z/!])/gi, '&lt;');

function orderText({ title, facts, tables = [], text }: Order): string {
  const fields = facts.map(({ label, value }) => `${label}: ${value}`);
  const lines = tables.map(({ columns, rows }) =>
    [columns, ...rows]
      .map((row) => row.join(' | '))
      .join('\n')
      .trim(),
  );
  return [[title, ...fields].join('\n'), ...lines, text].filter(Boolean).join('\n\n');
}

/** An order's own page and a reading's doubts, as the user saw them. */
function partsOfCard(card: Card | undefined): string[] {
  const pages = card?.type === 'orders' ? card.orders.filter(({ tables, text }) => tables?.length || text) : [];
  const doubts = (card && 'doubts' in card && card.doubts) || [];
  return [
    ...pages.map((order) => fenced(orderText(order))),
    ...(doubts.length > 0 ? ['This reading may be partial or wrong:', fenced(doubts.join('\n'))] : []),
  ];
}

function partsOf(entry: Entry): string[] {
  switch (entry.kind) {
    case 'user':
      return [
        '## You',
        entry.selection ? fenced(entry.selection) : '',
        inert(entry.text),
        inert(entry.files?.map((name) => `Attached: ${name}`).join('\n') ?? ''),
        '## Tabclerk',
      ];
    case 'assistant': {
      const content = entry.shown ?? entry.content;
      return [
        inert(textOf(content)),
        ...callsIn(content).map(({ name, input }) => fenced(`${name} ${JSON.stringify(input)}`)),
      ];
    }
    case 'decision':
      return [quoted(entry.approved ? 'Approved.' : 'Denied.')];
    case 'result':
      return [
        fenced(
          typeof entry.content === 'string'
            ? entry.content
            : entry.content
                .map((block) =>
                  block.type === 'search_result'
                    ? `${block.title}: ${textOf(block.content)}`
                    : block.type === 'text'
                      ? block.text
                      : `[${block.type}]`,
                )
                .join('\n'),
        ),
        ...partsOfCard(entry.card),
      ];
    case 'end':
      return [
        entry.partial ? `${inert(entry.partial)} *(unfinished)*` : '',
        entry.problem ? quoted(inert(entry.problem.message)) : '',
      ];
    default:
      return [];
  }
}

export async function chatAsMarkdown(chatId: string): Promise<string> {
  const [chat, entries] = await Promise.all([getChat(chatId), readEntries(chatId)]);
  if (!chat) throw new Error('That chat no longer exists.');
  return `${[`# ${inert(chat.title)}`, ...entries.flatMap(partsOf)].filter(Boolean).join('\n\n')}\n`;
}
