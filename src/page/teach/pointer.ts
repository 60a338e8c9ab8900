import { messageOf } from '../../shared/text';
import type { Recipe } from '../recipe/schema';
import { previewOf } from '../records/preview';
import { takeClicks } from './clicks';
import { recipeFromPointing } from './describe';
import { showOverlay } from './overlay';
import { spotOf } from './spot';
import { previewOfTicket, TICKET_PARTS, withTicketPart } from './ticket';

const POINTING_MS = 300_000;
/** The rest of the last click, and the second half of a double one, must not reach the page either. */
const LINGER_MS = 500;
const FAREWELL_MS = 6000;

const STEPS = {
  list: [
    'Click any row of the list.',
    'Click that row’s order number or, if it has none, another of its values.',
    'Click the control that shows the next page or more rows. It will not be pressed now.',
  ],
  order: ['Click the order’s number.'],
  ticket: Object.values(TICKET_PARTS),
};

/** A recipe, and what it reads on the page. */
export interface Trial {
  recipe: Recipe;
  preview: Omit<ReturnType<typeof previewOf>, 'idColumn'> & { idColumn?: string };
}

/** How far the user is in one frame. */
export type Pointed = 'waiting' | 'begun' | 'cancelled' | Trial;

export interface Pointer {
  state(): Pointed;
  /** The user is pointing in another frame, which gives the instructions. */
  giveWay(): void;
  cancel(): void;
}

function trialOf(kind: Recipe['kind'], elements: Element[]): Trial {
  const [first, second, next] = elements as [Element, Element, Element?];
  const recipe = recipeFromPointing(kind === 'order' ? { number: first } : { row: first, number: second, next });
  return { recipe, preview: previewOf(recipe) };
}

/** Has the user point at a list, an order or a ticket. It needs no worker, and keeps the outcome until one asks. */
export function startPointing(kind: Recipe['kind']): Pointer {
  const overlay = showOverlay();
  const clicks = new AbortController();
  const steps = STEPS[kind];
  const timer = setTimeout(cancel, POINTING_MS);
  let chosen: ReturnType<typeof spotOf>[] = [];
  /** Ends with the list as it stands, once a row and its number have made one. */
  let skip: (() => void) | undefined;
  let soFar: Recipe | undefined;
  let state: Pointed = 'waiting';
  const isOver = (): boolean => state !== 'waiting' && state !== 'begun';

  function end(outcome: Pointed): void {
    if (isOver()) return;
    state = outcome;
    clearTimeout(timer);
    overlay.mark([]);
    const isDone = outcome !== 'cancelled';
    overlay.say(isDone ? { heading: 'Tabclerk', text: 'Open Tabclerk to check the preview.', buttons: {} } : undefined);
    setTimeout(() => {
      clicks.abort();
      overlay.hover();
    }, LINGER_MS);
    setTimeout(overlay.remove, isDone ? FAREWELL_MS : LINGER_MS);
  }

  function cancel(): void {
    end('cancelled');
  }

  function instruct(problem?: string): void {
    overlay.mark(chosen.flatMap((find) => find() ?? []));
    overlay.say({
      heading: steps.length > 1 ? `Tabclerk · ${chosen.length + 1} of ${steps.length}` : 'Tabclerk',
      text: steps[chosen.length] ?? '',
      problem,
      buttons: { ...(skip && { Skip: skip }), Cancel: cancel },
    });
  }

  function choose(element: Element): void {
    if (isOver()) return;
    state = 'begun';
    const elements = [...chosen.flatMap((find) => find() ?? []), element];
    try {
      if (elements.length <= chosen.length) {
        skip = undefined;
        throw new Error('That row has left the page.');
      }
      const trial = kind === 'order' || elements.length > 1 ? trialOf(kind, elements) : undefined;
      chosen = elements.map(spotOf);
      skip = trial && (() => end(trial));
      if (trial && chosen.length === steps.length) end(trial);
      else instruct();
    } catch (error) {
      // A row and number that made a list stand. Where they made none, either may be the wrong one.
      if (!skip) chosen = [];
      instruct(messageOf(error));
    }
  }

  /** Each part after the first may be skipped, and is then left to the rules. */
  function choosePart(element?: Element): void {
    if (isOver()) return;
    state = 'begun';
    const part = Object.keys(TICKET_PARTS)[chosen.length] as keyof typeof TICKET_PARTS;
    try {
      const recipe = element ? withTicketPart(soFar, part, element) : (soFar as Recipe);
      const trial = { recipe, preview: previewOfTicket(recipe) };
      soFar = recipe;
      chosen.push(element ? spotOf(element) : () => undefined);
      skip = () => choosePart();
      if (chosen.length === steps.length) end(trial);
      else instruct();
    } catch (error) {
      instruct(messageOf(error));
    }
  }

  takeClicks(overlay, { choose: kind === 'ticket' ? choosePart : choose, cancel }, clicks.signal);
  if (window === top) instruct();
  return { state: () => state, giveWay: () => state === 'waiting' && overlay.say(), cancel };
}
