import { expose, type PageCall } from '../expose';
import { forgetTexts } from '../lexicon/per-text';
import { glance, search } from './lookup';
import { show } from './show';
import { queryTable, tableFit, tablePart } from './table';

let queue: Promise<unknown> = Promise.resolve();

/** Parallel calls take turns: none may read a list that another has paged or filtered. */
function inTurn<Input, Output>(
  handler: (input: Input, call: PageCall) => Output,
): (input: Input, call: PageCall) => Promise<Awaited<Output>> {
  return async (input, call): Promise<Awaited<Output>> => {
    const turn = queue.then(() => {
      call.signal.throwIfAborted();
      return handler(input, call);
    });
    queue = turn.then(forgetTexts, forgetTexts);
    return await turn;
  };
}

export default expose('records', {
  glance: inTurn(glance),
  search: inTurn(search),
  show: inTurn(show),
  tableFit: inTurn(tableFit),
  tablePart: inTurn(tablePart),
  queryTable: inTurn(queryTable),
});
