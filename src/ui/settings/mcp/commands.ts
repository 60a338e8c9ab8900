import type group from '../../../background/commands/mcp';
import { remote } from '../../worker';

export const commands = remote<typeof group>('mcp');
