import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { askShops, connectedShops } from '../../src/services/shops/connected';
import { recordsOutput } from '../../src/services/shops/records';

export default readTool({
  name: 'check_inventory',
  description: 'Stock of one SKU in the connected shops.',
  input: z.object({ sku: z.string().check(z.trim(), z.minLength(1), z.maxLength(255)) }),
  isAvailable: async () => (await connectedShops()).some(({ api }) => api.findStock),
  async run({ sku }, { signal }) {
    const answers = await askShops(await connectedShops(), (api, limited) => api.findStock?.(sku, limited), signal);
    return recordsOutput(`Stock of ${sku}`, answers);
  },
});
