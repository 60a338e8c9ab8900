import '../http-tools/rig';
import { expect, test } from 'vitest';
import { ToolError } from '../../../src/agent/tool';
import actOnPage from '../../../tools/page/act-on-page';

test('steps that version 0.1.0 left waiting fail, and are no unknown outcome', async () => {
  const plan = { kind: 'steps', frames: [{ frameId: 0, tokens: ['a'] }] };
  const failure = await actOnPage.run(plan, {}).catch((error) => error);
  expect(failure).toBeInstanceOf(ToolError);
  expect(failure.message).toContain('updated since it asked, so nothing was done');
});
