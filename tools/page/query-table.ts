import * as z from 'zod/mini';
import { RESULT_LIMIT, readTool } from '../../src/agent/tool';
import { MOST_OPENED, openOrders } from '../../src/desk/order-pages/open-orders';
import { withSpareTabs } from '../../src/desk/order-pages/spare-tab';
import { queryAnywhere } from '../../src/desk/order-pages/table';
import { describeRows, filledLists, WALK_LIMIT_MS } from '../../src/desk/orders/records';
import { screened } from '../../src/desk/tickets/screening';
import { screenedAnswer, screenedError } from '../../src/desk/tickets/table-screening';
import { type TableQuery, tableQuery } from '../../src/page/query/query';
import { clip } from '../../src/shared/text';

const SHORTEST_DETAILS = 200;

function titleOf({ op, column, group_by, where = [] }: TableQuery): string {
  const name = {
    count: 'Count',
    sum: 'Sum',
    average: 'Average',
    min: 'Lowest',
    max: 'Highest',
    group: 'Groups',
    list: 'Rows',
  }[op];
  const conditions = where.map((each) => `${each.column} ${each.op} ${each.value}`).join(', ');
  const subject =
    column && op !== 'count' ? `${/^(min|max)$/.test(op) ? '' : op === 'list' ? 'by ' : 'of '}${column}` : '';
  return [name, subject, group_by && `by ${group_by}`, conditions && `where ${conditions}`].filter(Boolean).join(' ');
}

export default readTool({
  name: 'query_table',
  description:
    "Exact figures over the page's whole table or list, also paged and virtual rows. Name columns as the page does; an error lists them. group counts each value of column; group_by (with period for dates) splits any figure; list returns rows, sorted by column, and with open their orders' pages. order_page: a saved one's name, or \"\". Give dates as YYYY-MM-DD. Pass on notes and doubts.",
  input: z.extend(tableQuery, { open: z.optional(z.boolean()), order_page: z.optional(z.string()) }),
  timeLimitMs: WALK_LIMIT_MS,

  async run({ open = false, order_page: name, ...query }, context) {
    const withLinks = open && query.op === 'list';
    const answer = await withSpareTabs(context.signal, async (spare) => {
      const listed = await queryAnywhere(context, { ...query, withLinks }, name, spare);
      return openOrders(listed, MOST_OPENED, spare, context.signal);
    }).catch((error) => {
      throw screenedError(error, context.tab);
    });
    const { currency, searched, doubts, table, grants, labelled, orders, from } = answer;
    const { value, unit, nearby, ...said } = screenedAnswer(answer, query, context.tab);
    const isWithheld = JSON.stringify(value) !== JSON.stringify(answer.value);
    const {
      told,
      warnings,
      notes: cautions,
    } = screened(
      orders.filter(({ details }) => details),
      context.tab,
    );
    const opened = told.filter(({ details }) => details);
    const share = ((RESULT_LIMIT - 2000 - JSON.stringify([value, nearby]).length) * 0.9) / opened.length;
    const details = opened.map(({ details = '' }) => clip(details, Math.max(share, SHORTEST_DETAILS)));
    const isCut = opened.some((order, at) => order.details !== details[at]);
    const notesAround = (own: string[]): string[] => [
      ...(isWithheld ? ['Personal details of rows that may not be the sender’s are withheld from Claude.'] : []),
      ...warnings,
      ...cautions,
      ...own,
      ...(withLinks && told.length < table.rows.length
        ? [
            `${told.length} of ${table.rows.length} rows were opened. A row needs a link, and the limit is ${MOST_OPENED}.`,
          ]
        : []),
      ...(isCut ? ['Long pages were cut.'] : []),
    ];
    return {
      result: {
        value,
        currency,
        unit,
        from,
        ...filledLists({ details }),
        searched,
        ...filledLists({ doubts: said.doubts, nearby, notes: notesAround(said.notes) }),
      },
      card: {
        type: 'table',
        title: titleOf(query),
        ...table,
        ...filledLists({ doubts }),
        notes: [`Read ${describeRows(searched)}${from ? ` of “${from}”` : ''}.`, ...notesAround(answer.notes)],
      },
      grants,
      advice: isCut ? 'Look an order up for all of its page.' : undefined,
      labelled: [...labelled, ...opened.flatMap(({ facts }) => facts.map(({ label, value }) => ({ label, value })))],
    };
  },
});
