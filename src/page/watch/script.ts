import { expose } from '../expose';
import { showOverlay } from '../teach/overlay';
import { type Deed, Recorder } from './recorder';

const HANDOVER = 'tabclerk-watched';
const PRESSES = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click'] as const;

export interface Watched {
  deeds: Deed[];
  /** The user's answer on the banner. */
  end?: 'done' | 'cancelled';
  /** This document was not being watched until now. */
  isNew: boolean;
}

interface Watch {
  id: string;
  recorder: Recorder;
  stop: AbortController;
  end?: Watched['end'];
}

let watch: Watch | undefined;

/** A page that is left cannot wait to be asked, so it leaves its last steps to the next one. */
function takeHandover(id: string): Deed[] {
  try {
    const left = JSON.parse(sessionStorage.getItem(HANDOVER) ?? 'null');
    sessionStorage.removeItem(HANDOVER);
    return left?.id === id ? left.deeds : [];
  } catch {
    // A sandboxed frame has no storage.
    return [];
  }
}

function showBanner(answer: (end: Watched['end']) => void, signal: AbortSignal): void {
  const overlay = showOverlay();
  const button = (end: Watched['end']) => (): void => {
    answer(end);
    overlay.say();
  };
  overlay.say({
    heading: 'Tabclerk is watching this tab',
    text: 'Make the change once, then press Done.',
    buttons: { Done: button('done'), Cancel: button('cancelled') },
  });
  const take = (event: MouseEvent): void => {
    const action = event.isTrusted && overlay.actionAt(event.type === 'click' && !event.detail ? undefined : event);
    if (!action) return;
    event.stopImmediatePropagation();
    if (event.type === 'click') action();
  };
  for (const type of PRESSES) addEventListener(type, take, { capture: true, signal });
  signal.addEventListener('abort', overlay.remove);
}

function begin(id: string): Watch {
  const stop = new AbortController();
  const { signal } = stop;
  // The banner hears first, so that its buttons are no steps.
  if (window === top) showBanner((end) => Object.assign(begun, { end }), signal);
  const begun: Watch = { id, stop, recorder: new Recorder(signal) };
  const handOver = (): void => {
    finish();
    sessionStorage.setItem(HANDOVER, JSON.stringify({ id, deeds: [...takeHandover(id), ...begun.recorder.deeds] }));
  };
  addEventListener('pagehide', handOver, { signal });
  return begun;
}

function finish(): void {
  watch?.stop.abort();
  watch = undefined;
}

export default expose('watch', {
  /** Watches this document, if it is not doing so yet, and gives all that it knows of. */
  collect(id: string): Watched {
    const isNew = watch?.id !== id;
    if (isNew) finish();
    watch ??= begin(id);
    const { deeds } = watch.recorder;
    deeds.push(...takeHandover(id));
    return { deeds, end: watch.end, isNew };
  },
  stop(id: string): null {
    finish();
    takeHandover(id);
    return null;
  },
});
