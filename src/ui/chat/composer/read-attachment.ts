import type { Attachment } from '../../../background/protocol';

const MB = 1_000_000;
const LIMITS = { image: 15 * MB, pdf: 15 * MB, text: MB };
/** The API refuses longer edges once a chat holds many images, and larger files always. */
const IMAGE_EDGE = 2000;
const IMAGE_BYTES = 3.5 * MB;

function requireSize(file: File, kind: keyof typeof LIMITS): void {
  if (file.size > LIMITS[kind])
    throw new Error(`It is over the ${LIMITS[kind] / MB} MB limit for ${kind === 'pdf' ? 'PDF' : kind} files.`);
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Redrawn, because a file's name often lies about its format, and its metadata can hold a location. */
async function readImage(file: File): Promise<Attachment> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error('The browser cannot read this image. Save it as PNG or JPEG.');
  });
  const scale = Math.min(1, IMAGE_EDGE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const lossless = file.type === 'image/jpeg' ? undefined : await canvas.convertToBlob({ type: 'image/png' });
  if (lossless && lossless.size <= IMAGE_BYTES) {
    return { name: file.name, type: 'image', mediaType: 'image/png', base64: await base64Of(lossless) };
  }
  // JPEG has no transparency, and would make it black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  const base64 = await base64Of(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 }));
  return { name: file.name, type: 'image', mediaType: 'image/jpeg', base64 };
}

export async function readAttachment(file: File): Promise<Attachment> {
  const { name } = file;
  if (file.size === 0) throw new Error('It is empty.');
  if (/^\s*%PDF-/.test(await file.slice(0, 1024).text())) {
    requireSize(file, 'pdf');
    return { name, type: 'pdf', base64: await base64Of(file) };
  }
  if (file.type.startsWith('image/') && file.type !== 'image/svg+xml') {
    requireSize(file, 'image');
    return readImage(file);
  }
  if (/\.(docx?|xlsx?|pptx?|od[tsp]|zip)$/i.test(name))
    throw new Error('Only images, PDFs and text files can be attached.');
  requireSize(file, 'text');
  const { decode } = await import('../../../formats/decode');
  return { name, type: 'text', text: decode(await file.arrayBuffer()) };
}
