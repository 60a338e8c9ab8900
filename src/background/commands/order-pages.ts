import browser from 'webextension-polyfill';
import { beginSaving, cancelSaving, finishSaving, removePage } from '../../tabs/order-pages/save';
import { closeLeftoverTabs } from '../../tabs/order-pages/spare-tab';
import { commandGroup } from '../protocol';

// Command groups load as the worker starts, so this also hears the grant that wakes it.
browser.permissions.onAdded.addListener(finishSaving);
void closeLeftoverTabs();

export default commandGroup('orderPages', {
  /** Send it from the click that asks for the site's grant. The page is stored once that is given. */
  begin: beginSaving,
  finish: finishSaving,
  cancel: cancelSaving,
  remove: removePage,
});
