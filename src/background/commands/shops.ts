import { openShop } from '../../services/shops/connected';
import {
  type Connection,
  type Credentials,
  getConnection,
  SHOP_NAMES,
  type ShopId,
  setConnection,
  shopAddress,
} from '../../store/settings/shops';
import { commandGroup } from '../protocol';

const CHECK_TIME_LIMIT_MS = 20_000;

async function check(shop: ShopId, connection: Connection): Promise<string[]> {
  const signal = AbortSignal.timeout(CHECK_TIME_LIMIT_MS);
  return openShop(shop, connection)
    .api.check(signal)
    .catch((error: unknown) => {
      throw signal.aborted ? new Error(`${SHOP_NAMES[shop]} did not answer in time.`) : error;
    });
}

async function stored(shop: ShopId): Promise<Connection> {
  const connection = await getConnection(shop);
  if (!connection) throw new Error(`${SHOP_NAMES[shop]} is not connected.`);
  return connection;
}

export default commandGroup('shops', {
  /** Stores the credentials if they work, with refunds off. Returns what they will not be able to do. */
  async connect(input: Credentials & { shop: ShopId }): Promise<string[]> {
    const { shop } = input;
    const connection = {
      address: shopAddress(shop, input.address),
      client: input.client.trim(),
      secret: input.secret.trim(),
      refunds: false,
    };
    if (!connection.secret || /[^!-~]/.test(connection.client + connection.secret)) {
      throw new Error('Paste each key whole, with no spaces or other text.');
    }
    const warnings = await check(shop, connection);
    await setConnection(shop, connection);
    return warnings;
  },
  test: async (shop: ShopId): Promise<string[]> => check(shop, await stored(shop)),
  async allowRefunds({ shop, refunds }: { shop: ShopId; refunds: boolean }): Promise<void> {
    await setConnection(shop, { ...(await stored(shop)), refunds });
  },
  disconnect: (shop: ShopId): Promise<void> => setConnection(shop, undefined),
});
