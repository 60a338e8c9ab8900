import { type CrxPlugin, crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import project from './package.json' with { type: 'json' };

function forFirefox({ background, minimum_chrome_version: _, ...shared }: typeof manifest): object {
  return {
    ...shared,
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
    },
  };
});
