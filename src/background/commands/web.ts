import { webSearch } from '../../store/settings/chat';
import { commandGroup } from '../protocol';

/** The chat's web switch. It goes through the worker so that the popup loads no schemas or policy. */
export default commandGroup('web', { get: webSearch.get, set: webSearch.set, lockedBy: webSearch.lockedBy });
