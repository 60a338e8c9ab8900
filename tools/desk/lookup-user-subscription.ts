import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { askShops, connectedShops } from '../../src/services/shops/connected';
import { onlyEmail } from '../../src/services/shops/person';
import { recordsOutput } from '../../src/services/shops/records';

export default readTool({
  name: 'lookup_user_subscription',
  description: "A customer's subscriptions in the connected shops, ended ones included.",
  input: z.object({ email: z.string().check(z.maxLength(512)) }),
  isAvailable: async () => (await connectedShops()).some(({ api }) => api.findSubscriptions),
  async run(input, { signal }) {
    const email = onlyEmail(input.email);
    const shops = await connectedShops();
    const answers = await askShops(shops, (api, limited) => api.findSubscriptions?.(email, limited), signal);
    return recordsOutput(`Subscriptions of ${email}`, answers);
  },
});
