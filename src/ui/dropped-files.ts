type Taker = (files: File[]) => void;

const takers: Taker[] = [];

function onDrag(event: DragEvent): void {
  const { type, dataTransfer, target } = event;
  if (!dataTransfer?.types.includes('Files') || (target as HTMLInputElement).type === 'file') return;
  event.preventDefault();
  if (type === 'drop') takers.at(-1)?.([...dataTransfer.files]);
}

/**
 * Takes the files that are dropped anywhere but on a file input, which the browser would otherwise open.
 * The latest caller gets them. Returns the way to stop.
 */
export function catchDroppedFiles(take: Taker = () => {}): () => void {
  addEventListener('dragover', onDrag);
  addEventListener('drop', onDrag);
  takers.push(take);
  return () => takers.splice(takers.indexOf(take), 1);
}
