import pLimit from 'p-limit';
import { expose, type PageCall } from '../expose';
import { forgetTexts } from '../lexicon/per-text';
import { glance, search } from './lookup';
import { show } from './show';
import { queryTable, tableFit, tablePart } from './table';

const oneAtATime = pLimit(1);

/** Parallel calls take turns: none may read a list that another has paged or filtered. */
function inTurn<Input, Output>(
  handler: (input: Input, call: PageCall) => Output,
): (input: Input, call: PageCall) => Promise<Awaited<Output>> {
  return (input, call) =>
    oneAtATime(async (): Promise<Awaited<Output>> => {
      try {
        call.signal.throwIfAborted();
        return await handler(input, call);
      } finally {
        forgetTexts();
      }
    });
}

export default expose('records', {
  glance: inTurn(glance),
  search: inTurn(search),
  show: inTurn(show),
  tableFit: inTurn(tableFit),
  tablePart: inTurn(tablePart),
  queryTable: inTurn(queryTable),
});
