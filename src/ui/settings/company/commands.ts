import type group from '../../../background/commands/settings';
import { remote } from '../../worker';

export const commands = remote<typeof group>('settings');
