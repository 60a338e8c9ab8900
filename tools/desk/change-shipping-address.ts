import { addressInput } from '../../src/services/shops/changes/address';
import { changeTool } from '../../src/services/shops/changes/tool';

export default changeTool({
  id: 'address',
  name: 'change_shipping_address',
  description: 'Replace the whole shipping address of an order that has not shipped. Name and phone stay if left out.',
  input: addressInput,
  noun: 'Address change',
  made: 'Address changed',
  title: (order) => ['Change', 'Changed', `the shipping address of order ${order}`],
  changer: ({ changers }) => changers.address,
});
