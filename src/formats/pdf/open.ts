// The legacy build, since the other needs a newer browser than the extension does.
import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import type { Contents, Progress } from '../blocks';
import { readPages } from './pages';

GlobalWorkerOptions.workerSrc = workerUrl;

const CHARACTER_MAPS = import.meta.glob<string>('/node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

/** Chinese, Japanese and Korean files may name a standard character map instead of holding one. */
class BundledMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const url = CHARACTER_MAPS[`/node_modules/pdfjs-dist/cmaps/${filename}`];
    if (!url) throw new Error(`${filename} is not bundled.`);
    return new Uint8Array(await (await fetch(url)).arrayBuffer());
  }
}

/** From here on, a second worker saves more time than it takes to start. */
const LONG_PAGES = 60;

export async function readPdf(data: ArrayBuffer, progress?: Progress): Promise<Contents> {
  const tasks: PDFDocumentLoadingTask[] = [];
  function open(): Promise<PDFDocumentProxy> {
    const task = getDocument({
      // The worker takes the bytes away.
      data: data.slice(0),
      BinaryDataFactory: BundledMaps,
      isEvalSupported: false,
      disableFontFace: true,
      verbosity: 0,
    });
    tasks.push(task);
    return task.promise.catch((error: Error) => {
      const isLocked = error.name === 'PasswordException';
      throw new Error(
        isLocked ? 'It is locked with a password. Save a copy without one.' : 'It is damaged, or not a PDF.',
      );
    });
  }
  try {
    const pdf = await open();
    return await readPages(pdf, pdf.numPages > LONG_PAGES ? open() : undefined, progress);
  } finally {
    for (const task of tasks) task.destroy();
  }
}
