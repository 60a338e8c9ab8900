import { readdirSync } from 'node:fs';
import path from 'node:path';
import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { build, defineConfig, type Plugin, type Rolldown } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import project from './package.json' with { type: 'json' };

const target = 'es2024';

const pages = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.html'))
  .map((file) => `src/ui/${file}`);

function forFirefox({
  background,
  minimum_chrome_version: _,
  side_panel,
  storage: _schema,
  ...shared
}: typeof manifest): object {
  return {
    ...shared,
    permissions: shared.permissions.filter((name) => name !== 'sidePanel'),
    sidebar_action: {
      default_panel: side_panel.default_path,
      default_title: shared.name,
      default_icon: shared.icons,
      open_at_install: false,
    },
    background: { scripts: [background.service_worker], type: 'module' },
    browser_specific_settings: {
      gecko: {
        id: 'tabclerk@tabclerk.example',
        strict_min_version: '140.0',
        data_collection_permissions: { required: ['websiteContent', 'personalCommunications'] },
      },
    },
  };
}

const INJECTED = '\0injected:';

/**
 * A `?iife` import builds that script by itself, and gives its path in the extension. The handling in crxjs would
 * make it web-accessible, which lets any site detect the extension, and leave an unused chunk behind.
 */
const injectedScripts: Plugin = {
  name: 'injected-scripts',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !source.endsWith('?iife')) return undefined;
    const script = path.relative('.', path.resolve(importer, '..', source.replace('?iife', '')));
    return INJECTED + script.replaceAll(path.sep, '/');
  },
  async load(id) {
    if (!id.startsWith(INJECTED)) return undefined;
    const script = id.slice(INJECTED.length);
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'warn',
      build: { write: false, target, lib: { entry: `${script}.ts`, formats: ['iife'], name: 'script' } },
    })) as [Rolldown.RolldownOutput];
    // Firefox refuses an injection whose last expression cannot be cloned.
    this.emitFile({ type: 'asset', fileName: `${script}.js`, source: `${output[0].code};undefined;` });
    return `export default ${JSON.stringify(`${script}.js`)}`;
  },
};

export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  const own = { ...(browser === 'firefox' ? forFirefox(manifest) : manifest), version: project.version };
  return {
    plugins: [injectedScripts, crx({ manifest: own as ManifestV3Export, browser })],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir: `dist/${browser}`,
      target,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // A service worker cannot import(), so it is one large chunk.
      chunkSizeWarningLimit: 800,
      rolldownOptions: {
        // crxjs finds only the pages that Chrome's manifest names.
        input: pages,
        // An extension has no cache to defeat, and the worker's hash depends on the checkout's path.
        output: { entryFileNames: 'assets/[name].js', chunkFileNames: 'assets/[name].js' },
      },
    },
  };
});
