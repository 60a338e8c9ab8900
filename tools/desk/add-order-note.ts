import * as z from 'zod/mini';
import { changeTool, textInput } from '../../src/services/shops/changes/tool';

export default changeTool({
  id: 'note',
  name: 'add_order_note',
  description: 'Add a note for staff to an order.',
  input: { note: textInput(1000).check(z.minLength(1)) },
  noun: 'Note',
  made: 'Note added',
  title: (order) => ['Add', 'Added', `a note to order ${order}`],
  changer: ({ changers }) => changers.note,
});
