import { readdirSync } from 'node:fs';

const numbers = readdirSync(new URL('rounds', import.meta.url))
  .flatMap((file) => file.match(/^\d+(?=\.mjs$)/) ?? [])
  .map(Number)
  .sort((a, b) => a - b);
const rounds = await Promise.all(numbers.map((round) => import(`./rounds/${round}.mjs`)));

export const pages = rounds.flatMap((round, index) =>
  round.default.map((page) => ({ ...page, round: numbers[index] })),
);
