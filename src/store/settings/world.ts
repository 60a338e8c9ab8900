import { secret } from '../secrets';

export const apiNinjasKey = secret('apiNinjas');

export const openMeteoKey = secret('openMeteo');

export const twelveDataKey = secret('twelveData');
