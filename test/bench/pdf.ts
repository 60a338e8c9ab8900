// Adding a 500-page PDF, against pdf.js's own extraction of its text. Run alone: npx tsx test/bench/pdf.ts
import { launch } from '../harness';
import { median, print, whole } from './report';
import { words } from './text';

const PAGES = 500;
const RUNS = 3;

/** A ruled table with a merged cell and an empty one, which make the reader look at the page's borders. */
const table = () =>
  `<table><tr><th>Zone<th>Days<th>Fee<tr><td>${words(2)}<td rowspan="2">30<td>5.90<tr><td>${words(2)}<td>
  ${Array.from({ length: 6 }, (_, row) => `<tr><td>${words(2)}<td>${row}<td>${row}.50`).join('')}</table>`;
const paragraphs = () => Array.from({ length: 10 }, () => `<p>${words(50)}.</p>`).join('');
const page = (_, index) => `<section><h2>${words(3)}</h2>${paragraphs()}${index % 5 ? '' : table()}</section>`;
const html = `<style>body { font: 10px serif } section { break-after: page } td, th { border: 1px solid; padding: 2px 12px }
  table { border-collapse: collapse }</style>${Array.from({ length: PAGES }, page).join('')}`;

const app = await launch();
const rows = [];
try {
  app.serveFolder('pdfjs.test', 'node_modules/pdfjs-dist/legacy/build');
  for (const [name, tagged] of Object.entries({ Tagged: true, Untagged: false })) {
    const printer = await app.openTab(app.serveHtml('print.test', html));
    const file = await app.file(`${name}.pdf`, await printer.page.pdf({ tagged, timeout: 0 }));
    await printer.close();
    const [alone, adding] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      alone.push(await extract(file));
      adding.push(await add(file, `${name}.pdf`));
    }
    rows.push([name, whole(median(alone)), whole(median(adding)), `${(median(adding) / median(alone)).toFixed(1)}×`]);
  }
} finally {
  await app.close();
}
print(['500 pages', "pdf.js's extraction, ms", 'Adding it, ms', 'Ratio'], rows);

/** From loading the library to the last page's text, in a new tab. */
async function extract(file: string): Promise<number> {
  const tab = await app.openTab('https://pdfjs.test/pdf.worker.min.mjs');
  await tab.evaluate(`document.body.innerHTML = '<input type="file">'`);
  await (await tab.page.$('input')).uploadFile(file);
  const ms = await tab.page.evaluate(`(async () => {
    const started = performance.now();
    const { getDocument, GlobalWorkerOptions } = await import('/pdf.min.mjs');
    GlobalWorkerOptions.workerSrc = location.href;
    const pdf = await getDocument({ data: await document.querySelector('input').files[0].arrayBuffer() }).promise;
    if (pdf.numPages !== ${PAGES}) throw new Error(pdf.numPages + ' pages');
    for (let number = 1; number <= pdf.numPages; number++) await (await pdf.getPage(number)).getTextContent();
    return performance.now() - started;
  })()`);
  await tab.close();
  return ms;
}

/** From choosing the file until it is indexed and stored, in a new tab. */
async function add(file: string, name: string): Promise<number> {
  const settings = await app.openSettings('#documents');
  await settings.upload('Add documents', file);
  const started = performance.now();
  await settings.page.waitForFunction(`document.body.textContent.includes('Added 1 document')`, {
    timeout: 120_000,
    polling: 'mutation',
  });
  const ms = performance.now() - started;
  await settings.click('button', `Remove ${name}`);
  await settings.click('button', 'Remove');
  await settings.waitForText('No documents yet.');
  await settings.close();
  return ms;
}
