import type { Chromium, View } from '../../harness';

export async function chooseInTabMenu(popup: View, name: string): Promise<void> {
  await popup.click('button', /^Tab: /);
  await popup.click('button', name);
}

/** Opens a page and saves it as an order page. The site is granted first, so there is no prompt. */
export async function saveOrderPage(app: Chromium, url: string): Promise<View> {
  await app.grant(new URL(url).origin);
  const tab = await app.openTab(url, 'td');
  const popup = await app.openPopup(tab);
  await chooseInTabMenu(popup, 'Save as order page');
  await popup.waitForText('as an order page');
  await popup.close();
  return tab;
}
