import { expose } from '../expose';
import { find } from './find';
import { scroll, scrollWeight } from './scroll';
import { perform, prepare, verify, withdraw } from './steps';

export default expose('act', {
  find,
  prepare,
  verify(tokens: string[]): null {
    verify(tokens);
    return null;
  },
  perform,
  withdraw,
  scroll,
  scrollWeight,
});
