import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { findOrInstall } from '../../scripts/lib/programs';
import { Web } from '../harness/web';
import { API_HOST, API_KEY, mockAnthropic, WORKSPACE } from '../mocks/anthropic';

test('npm start with no display stores the key and workspace, prints the order and saves a screenshot', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'tabclerk-'));
  const web = new Web();
  await web.listen();
  onTestFinished(() => web.close());
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
  const claude = mockAnthropic();
  claude.needsWorkspace = true;
  web.serve(API_HOST, claude.handle);
  claude.script('It is on its way.');

  const browser = path.join(folder, 'chromium');
  const flags = `--host-resolver-rules='MAP * 127.0.0.1:${web.port}, EXCLUDE 127.0.0.1' --ignore-certificate-errors --no-proxy-server`;
  await writeFile(browser, `#!/bin/sh\nexec '${await findOrInstall('chromium')}' ${flags} "$@"`, { mode: 0o755 });
  const env = {
    ...process.env,
    CHROMIUM: browser,
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_WORKSPACE_ID: WORKSPACE,
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
  };
  const { stdout } = await promisify(execFile)('npm', ['start', '--', '--profile', path.join(folder, 'profile')], {
    env,
  });

  for (const words of ['The key works', 'Shipped', '1Z999AA10123456784', 'It is on its way.'])
    expect(stdout).toContain(words);
  expect(stdout).not.toContain(API_KEY);
  expect((await readFile(stdout.match(/Screenshot: (.*)/)[1])).toString('latin1', 1, 4)).toBe('PNG');
});
