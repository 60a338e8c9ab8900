import { beginSaving, cancelSaving, finishSaving, removePage } from '../../desk/order-pages/save';
import { commandGroup } from '../protocol';

export default commandGroup('orderPages', {
  /** Send it from the click that asks for the site's grant. The page is stored once that is given. */
  begin: beginSaving,
  finish: finishSaving,
  cancel: cancelSaving,
  remove: removePage,
});
