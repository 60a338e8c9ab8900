import { expose } from '../expose';
import { find } from './find';
import { scroll, scrollWeight } from './scroll';
import { holding, look, outline, perform, verify } from './steps';
import { notices, subject } from './surroundings';

export default expose('act', { find, look, outline, verify, perform, holding, notices, subject, scroll, scrollWeight });
