// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts } from './setup';
import shops from '../../../src/background/commands/shops';
import type { ShopMock } from '../../mocks/shops';

export const { commands } = shops;

export async function connect<Shop extends ShopMock>(
  shop: Shop,
  { refunds = true, ...credentials } = {},
): Promise<Shop> {
  hosts.set(shop.host, shop.handle);
  await commands.connect({ shop: shop.id, ...shop.credentials, ...credentials });
  await commands.allowRefunds({ shop: shop.id, refunds });
  return shop;
}
