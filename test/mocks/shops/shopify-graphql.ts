import { GraphQLError } from 'graphql';

export const coded = (message: string, code: string) => new GraphQLError(message, { extensions: { code } });

export function connection(items, { first, after }) {
  if (!(first > 0 && first <= 250)) throw new GraphQLError('you must provide one of first or last, of at most 250');
  const end = Number(after ?? 0) + first;
  return {
    nodes: items.slice(end - first, end),
    pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
  };
}
