import { expose } from '../expose';
import type { Recipe } from '../recipe/schema';
import { Box } from '../view/box';
import { readQueue } from './queue';
import { readTicket } from './read';

export default expose('ticket', {
  read: (recipes: Recipe[]) => readTicket(recipes)?.ticket ?? null,
  queue(recipes: Recipe[]) {
    const listed = document.body ? readQueue(new Box(document.body)) : [];
    return listed.length > 0 && readTicket(recipes) ? [] : listed;
  },
});
