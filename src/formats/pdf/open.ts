// The legacy build, since the other needs a newer browser than the extension does.
import { GlobalWorkerOptions, getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import type { Contents } from '../blocks';
import type { Progress } from '../read';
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

export async function readPdf(data: ArrayBuffer, progress?: Progress): Promise<Contents> {
  const task = getDocument({
    data,
    BinaryDataFactory: BundledMaps,
    isEvalSupported: false,
    disableFontFace: true,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise.catch((error: Error) => {
      const isLocked = error.name === 'PasswordException';
      throw new Error(
        isLocked ? 'It is locked with a password. Save a copy without one.' : 'It is damaged, or not a PDF.',
      );
    });
    return await readPages(pdf, progress);
  } finally {
    await task.destroy();
  }
}
