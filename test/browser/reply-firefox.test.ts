import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Firefox, launchFirefox } from '../harness';

const TEXT = 'We will refund $19.99 of $148.00, SKU A_1_B.\n\n- Kettle\n- Two mugs';

let app: Firefox;
beforeAll(async () => {
  app = await launchFirefox();
});
afterAll(() => app.close());

test.each(['react', 'ckeditor', 'prosemirror', 'slate', 'lexical', 'quill', 'draft'])(
  "in Firefox, a reply from the popup enters %s's model",
  async (name) => {
    const tab = await app.openTab(`${app.serveFixture('editors')}/${name}.html`);
    await expect.poll(() => tab.evaluate('window.model?.()')).toContain('Dear Ana');
    const popup = await app.openPopup(tab);
    const reply = await popup.evaluate(async (text) => {
      const [{ id, url }] = await browser.tabs.query({ active: true, currentWindow: true });
      return browser.runtime.sendMessage({
        group: 'reply',
        command: 'insert',
        input: { tab: { id, origin: new URL(url).origin }, text },
      });
    }, TEXT);
    expect(reply).toEqual({ value: { inserted: true } });
    const lines = async () => (await tab.evaluate('model()')).trim().split(/\n+(?:- )?/);
    await expect.poll(lines).toEqual(['Dear Ana, Regards', ...TEXT.split(/\n+(?:- )?/)]);
  },
);
