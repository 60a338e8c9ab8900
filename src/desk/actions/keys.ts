import { fold } from '../../page/lexicon/fold';

const KEY_LIMIT = 48;

/** For each of people's names, one that the API takes for a tool or a parameter, and that no other has. */
export function distinctKeys(names: string[], fallback: string, reserved: string[] = []): string[] {
  const taken = new Set(reserved);
  return names.map((name) => {
    const words = fold(name).match(/[a-z\d]+/g) ?? [fallback];
    const stem = words.join('_').slice(0, KEY_LIMIT);
    let key = stem;
    for (let count = 2; taken.has(key); count++) key = `${stem}_${count}`;
    taken.add(key);
    return key;
  });
}
