import * as z from 'zod/mini';
import { writeTool } from '../../src/agent/tool';
import { refuseBlocked } from '../../src/store/policy/sites';
import { webSearch } from '../../src/store/settings/chat';

// Only an approved call may mention the address in its result, so no error here repeats it.
export default writeTool({
  name: 'allow_web_address',
  description: 'Ask the user to let web_fetch open an address that came from a page or tool result.',
  input: z.object({ url: z.url({ protocol: /^https?$/ }) }),
  isAvailable: webSearch.get,
  vouchesForAddresses: true,
  async propose({ url }) {
    const { href, host } = new URL(url);
    await refuseBlocked(href);
    const facts = [
      { label: 'Site', value: host },
      { label: 'Address', value: href },
    ];
    return { plan: href, preview: { title: 'Fetch this address?', facts } };
  },
  run: async (href) => ({ result: `web_fetch may now open ${href}` }),
});
