import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)));
}

/** With a fixed order and date, the same files give the same bytes. */
export function zip(folder: string, files = filesIn(folder)): Uint8Array {
  const entries = files
    .toSorted()
    .map((file) => [file.replaceAll(path.sep, '/'), readFileSync(path.join(folder, file))]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: '2020-01-01T12:00' });
}
