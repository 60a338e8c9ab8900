// Seeded, made-up prose.
const VOCABULARY = 50_000;

let seed = 5;
export function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const pick = (letters: string) => letters[Math.floor(random() ** 1.5 * letters.length)];
const syllable = () => pick('tnsrlcdmpbgfv') + pick('eaoiu') + (random() < 0.4 ? pick('nrst') : '');
export const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) =>
  Array.from({ length: rank < 50 ? 1 : 2 + Math.floor(random() * 2) }, syllable).join(''),
);
/** Zipf's law, as in real text: the commonest words are in nearly every passage. */
const word = () => vocabulary[Math.floor(VOCABULARY ** random()) - 1];
export const words = (count: number) => Array.from({ length: count }, word).join(' ');
