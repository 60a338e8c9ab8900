import { readdirSync } from 'node:fs';
import { type CrxPlugin, crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import project from './package.json' with { type: 'json' };

const pages = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.html'))
  .map((path) => `src/ui/${path}`);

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

const injectedOnDemand: CrxPlugin = {
  name: 'injected-on-demand',
  enforce: 'post',
  apply: 'build',
  renderCrxManifest(built, bundle) {
    const scripts = (built.web_accessible_resources ?? []).flatMap(({ resources }) => resources);
    // Firefox refuses an injection whose last expression cannot be cloned.
    for (const file of scripts.map((name) => bundle[name])) {
      if (file?.type === 'chunk') file.code += ';undefined;';
      else if (file?.fileName.endsWith('.js')) file.source += ';undefined;';
    }
    // Injected files need no exposure, which would let any site detect the extension.
    delete built.web_accessible_resources;
    return built;
  },
};

export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  const target = { ...(browser === 'firefox' ? forFirefox(manifest) : manifest), version: project.version };
  return {
    plugins: [crx({ manifest: target as ManifestV3Export, browser }), injectedOnDemand],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir: `dist/${browser}`,
      target: 'es2024',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // crxjs finds only the pages that Chrome's manifest names.
      rolldownOptions: { input: pages },
    },
  };
});
