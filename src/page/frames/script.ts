import { expose } from '../expose';
import { foreignFrames, ownAddress } from './find';

export default expose('frames', { survey: () => ({ address: ownAddress(), foreign: foreignFrames() }) });
