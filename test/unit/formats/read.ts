import { readFile } from '../../../src/formats/read';

export const read = (name: string, content: string | Uint8Array) => readFile(new File([content], name));

export const textsOf = async (name: string, content: string | Uint8Array) =>
  (await read(name, content)).passages.map(({ text }) => text);

export const linesOf = async (name: string, content: string | Uint8Array) =>
  (await textsOf(name, content)).flatMap((text) => text.split('\n'));
