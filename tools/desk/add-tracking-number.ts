import * as z from 'zod/mini';
import { changeTool, textInput } from '../../src/services/shops/changes/tool';

export default changeTool({
  id: 'tracking',
  name: 'add_tracking_number',
  description: 'Add a tracking number to an order.',
  input: {
    tracking_number: textInput(60).check(z.regex(/^\w+([ ./-]\w+)*$/)),
    carrier: textInput(60).check(z.minLength(1)),
  },
  noun: 'Tracking number',
  made: 'Tracking number added',
  title: (order) => ['Add', 'Added', `a tracking number to order ${order}`],
  changer: ({ changers }) => changers.tracking,
});
