import * as z from 'zod/mini';

const condition = z.object({
  column: z.string(),
  op: z.enum(['=', '!=', '>', '>=', '<', '<=', 'contains']),
  value: z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.union([z.string(), z.number()]))]),
});

export const tableQuery = z.object({
  op: z.enum(['count', 'sum', 'average', 'min', 'max', 'group', 'list']),
  column: z.optional(z.string()),
  where: z.optional(z.array(condition)),
  group_by: z.optional(z.string()),
  period: z.optional(z.enum(['day', 'month', 'year'])),
  sort: z.optional(z.enum(['asc', 'desc'])),
  limit: z.optional(z.number()),
});

export type Condition = z.infer<typeof condition>;
export type TableQuery = z.infer<typeof tableQuery>;

/** Begins the note that quotes the whole row of a lowest or highest value. */
export const IN_THE_ROW = 'In the row:';
