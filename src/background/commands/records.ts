import { showInTab } from '../../desk/orders/show';
import { commandGroup } from '../protocol';

export default commandGroup('records', {
  /** An order card's "Show on page". It takes the order's `place`. */
  show: showInTab,
});
