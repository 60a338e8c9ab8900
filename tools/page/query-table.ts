import { readTool } from '../../src/agent/tool';
import { type TableQuery, tableQuery } from '../../src/page/query/query';
import { describeRows, filledLists, WALK_LIMIT_MS } from '../../src/tabs/records';
import { queryTab } from '../../src/tabs/table';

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
    "Exact figures over the page's whole table or list, also paged and virtual rows. Name columns as the page does; an error lists them. group counts each value of column; group_by (with period for dates) splits any figure; list returns rows, sorted by column. Give dates as YYYY-MM-DD. Pass on notes and doubts.",
  input: tableQuery,
  timeLimitMs: WALK_LIMIT_MS,

  async run(query, context) {
    const { value, currency, unit, searched, doubts, nearby, notes, table, grants, labelled } = await queryTab(
      context,
      query,
    );
    return {
      result: { value, currency, unit, searched, ...filledLists({ doubts, nearby, notes }) },
      card: {
        type: 'table',
        title: titleOf(query),
        ...table,
        ...filledLists({ doubts }),
        notes: [`Read ${describeRows(searched)}.`, ...notes],
      },
      grants,
      labelled,
    };
  },
});
