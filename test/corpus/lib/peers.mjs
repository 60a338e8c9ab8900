// What other tools would send to a model for a page, and how to time them.
import * as esbuild from 'esbuild';

export { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

/** A peer that runs in the page. `source` defines `extract`; timing excludes the transfer of the result. */
async function inPage(source) {
  const {
    outputFiles: [script],
  } = await esbuild.build({
    stdin: { contents: `${source}\nwindow.extractForBaseline = extract;`, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    logLevel: 'error',
  });
  return {
    prepare: (tab) => tab.addScriptTag({ content: script.text }),
    run: (tab) =>
      tab.evaluate(async () => {
        const start = performance.now();
        const text = await window.extractForBaseline();
        return { text, ms: performance.now() - start };
      }),
  };
}

export const peers = {
  innerText: await inPage('const extract = () => document.body.innerText;'),
  'aria snapshot': {
    async run(tab) {
      const start = performance.now();
      const text = await tab.ariaSnapshot({ mode: 'ai', timeout: 0 });
      return { text, ms: performance.now() - start };
    },
  },
  Defuddle: await inPage(`
    import Defuddle from 'defuddle/full';
    const extract = () => new Defuddle(document, { markdown: true, useAsync: false }).parse().content;`),
  Readability: await inPage(`
    import { Readability } from '@mozilla/readability';
    const extract = () => new Readability(document.cloneNode(true)).parse()?.textContent ?? '';`),
  'page-agent': await inPage(`
    import { PageController } from '@page-agent/page-controller';
    async function extract() {
      const { header, content, footer } = await (window.controllerForBaseline ??= new PageController()).getBrowserState();
      return [header, content, footer].join('\\n');
    }`),
};

export const median = (numbers) => {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
};

export function withinLimit(promise, limitMs) {
  let timer;
  const late = new Promise(
    (_, reject) => (timer = setTimeout(() => reject(new Error(`over ${limitMs / 1000} s`)), limitMs)),
  );
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
