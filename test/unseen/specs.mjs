import first from './rounds/1.mjs';
import second from './rounds/2.mjs';
import third from './rounds/3.mjs';
import fourth from './rounds/4.mjs';
import fifth from './rounds/5.mjs';
import sixth from './rounds/6.mjs';

export const pages = [first, second, third, fourth, fifth, sixth].flatMap((round, index) =>
  round.map((page) => ({ ...page, round: index + 1 })),
);
