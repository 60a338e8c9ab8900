/** Takes the files that are dropped anywhere but on a file input. Left alone, the browser would open them. */
export function catchDroppedFiles(take?: (files: File[]) => void): void {
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      const { dataTransfer, target } = event;
      if (!dataTransfer?.types.includes('Files') || (target as HTMLInputElement).type === 'file') return;
      event.preventDefault();
      if (type === 'drop') take?.([...dataTransfer.files]);
    });
  }
}
