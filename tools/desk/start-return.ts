import * as z from 'zod/mini';
import { itemsInput } from '../../src/services/shops/changes/items';
import { changeTool, textInput } from '../../src/services/shops/changes/tool';

export default changeTool({
  id: 'return',
  name: 'start_return',
  description: 'Open a return of shipped items, or with exchange_for an exchange. It refunds nothing.',
  input: { items: itemsInput, exchange_for: z.optional(itemsInput), reason: textInput(200) },
  noun: 'Return',
  made: 'Return started',
  title: (order, _, { exchange_for }) => [
    'Start',
    'Started',
    `${exchange_for ? 'an exchange' : 'a return'} on order ${order}`,
  ],
  changer: ({ changers }) => changers.return,
});
