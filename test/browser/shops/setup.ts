import { type Chromium, until, untilStored, type View } from '../../harness';
import type { ShopMock } from '../../mocks/shops';

const FIELDS = {
  shopify: { address: 'Store address', client: 'Client ID', secret: 'Client secret' },
  woocommerce: { address: 'Site address', client: 'Consumer key', secret: 'Consumer secret' },
  stripe: { secret: 'Restricted key' },
};

/** Opens a shop's form in Settings and fills it in. */
export async function fillShopForm(settings: View, shop: ShopMock, credentials = shop.credentials): Promise<void> {
  await settings.click('button', `Connect ${shop.name}`);
  for (const [field, label] of Object.entries(FIELDS[shop.id]))
    await settings.fill('textbox', label, credentials[field]);
}

/** Serves the mocks and connects them through Settings, with refunds allowed up to a cap in US dollars. */
export async function connectShops(app: Chromium, shops: ShopMock[], cap = '100'): Promise<void> {
  for (const shop of shops) await app.grant(app.serve(shop.host, shop.handle));
  const settings = await app.openSettings('#shops');
  for (const shop of shops) {
    await fillShopForm(settings, shop);
    await settings.click('button', 'Test and connect');
    await settings.click('switch', `Allow refunds in ${shop.name}`);
    const allowed = await settings.find('switch', `Allow refunds in ${shop.name}`);
    await until('refunds to be allowed', () => allowed.evaluate((node) => node.ariaChecked === 'true'));
  }
  await settings.fill('textbox', 'Most for one order', cap);
  await settings.click('button', 'Set cap');
  await settings.find('button', 'Remove the USD cap');
  await untilStored(settings, 'refundCap', 'USD');
  await settings.close();
}
