// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts } from './setup';
import { ToolError } from '../../../src/agent/tool';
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

/** The outcome as the loop reads it. */
export const outcome = (step) =>
  step.then(
    ({ result }) => result.status,
    (error) => `${error instanceof ToolError ? 'failed' : 'unknown'}: ${error.message}`,
  );

export const loseAnswer = async (proceed) => {
  await proceed();
  return Response.error();
};
