import { readdirSync } from 'node:fs';
import path from 'node:path';
import { type CrxPlugin, crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { build, defineConfig, type Plugin, type Rolldown } from 'vite';
import declared from './manifest.json' with { type: 'json' };
import project from './package.json' with { type: 'json' };

const target = 'es2024';
const { background, ...manifest } = declared;

const pages = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.html'))
  .map((file) => `src/ui/${file}`);

function forFirefox({ minimum_chrome_version: _, side_panel, storage: _schema, ...shared }: typeof manifest): object {
  return {
    ...shared,
    permissions: shared.permissions.filter((name) => name !== 'sidePanel'),
    sidebar_action: {
      default_panel: side_panel.default_path,
      default_title: shared.name,
      default_icon: shared.icons,
      open_at_install: false,
    },
    browser_specific_settings: {
      gecko: {
        id: 'tabclerk@tabclerk.example',
        strict_min_version: '140.0',
        data_collection_permissions: {
          // docs/privacy.md gives the reason for each.
          required: [
            'authenticationInfo',
            'browsingActivity',
            'financialAndPaymentInfo',
            'personalCommunications',
            'personallyIdentifyingInfo',
            'searchTerms',
            'websiteContent',
          ],
        },
      },
    },
  };
}

/** Bundles one entry as a classic script, which comes first in the output. */
async function classicScript(entry: string, plugins: Plugin[] = []): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins,
    build: { write: false, target, lib: { entry, formats: ['iife'], name: 'script' } },
  })) as [Rolldown.RolldownOutput];
  return output;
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
    const [{ code }] = await classicScript(`${script}.ts`);
    // Firefox refuses an injection whose last expression cannot be cloned.
    this.emitFile({ type: 'asset', fileName: `${script}.js`, source: `${code};undefined;` });
    return `export default ${JSON.stringify(`${script}.js`)}`;
  },
};

/** Chrome keeps the compiled code of a classic worker. A module, which crxjs would make, is compiled at each start. */
function worker(browser: 'chrome' | 'firefox'): CrxPlugin {
  // Under the same name, Chrome would go on running the last version's worker after a restart.
  const file = `worker-${project.version}.js`;
  return {
    name: 'worker',
    // After crxjs, which would put a module in front of it.
    enforce: 'post',
    async buildStart() {
      const [{ code }, ...injected] = await classicScript(background.service_worker, [injectedScripts]);
      this.emitFile({ type: 'asset', fileName: file, source: code });
      for (const { fileName, source } of injected as Rolldown.OutputAsset[]) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
    renderCrxManifest: (built) => ({
      ...built,
      background: browser === 'firefox' ? { scripts: [file] } : { service_worker: file },
    }),
  };
}

export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  const own = { ...(browser === 'firefox' ? forFirefox(manifest) : manifest), version: project.version };
  return {
    plugins: [crx({ manifest: own as ManifestV3Export, browser }), worker(browser)],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir: `dist/${browser}`,
      target,
      // The files are local, and the lists of what to preload would count against the popup's size.
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        // crxjs finds only the pages that Chrome's manifest names.
        input: pages,
        // An extension has no cache to defeat.
        output: { entryFileNames: 'assets/[name].js', chunkFileNames: 'assets/[name].js' },
      },
    },
  };
});
