import type group from '../../../background/commands/http-tools';
import { remote } from '../../worker';

export const commands = remote<typeof group>('httpTools');
