import type { TaughtStep } from '../../store/settings/taught-actions';
import type { Sight } from '../../tabs/act/runner';
import type { Money } from './money';
import type { Snapshot } from './snapshot';

/** What the card showed of a step's control. */
export type Seen = Pick<Sight, 'now' | 'sends'> & { row?: string };

/** It holds the steps themselves, so that changing the action cannot change a run that awaits approval. */
export interface Plan {
  id: string;
  name: string;
  site: string;
  order: Snapshot;
  steps: TaughtStep[];
  /** For the first steps, as far as they could be seen without changing anything. */
  seen: Seen[];
  money?: Money;
}
