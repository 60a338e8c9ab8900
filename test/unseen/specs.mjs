import first from './rounds/1.mjs';

export const pages = [first].flatMap((round, index) => round.map((page) => ({ ...page, round: index + 1 })));
