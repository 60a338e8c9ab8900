import browser from 'webextension-polyfill';
import type { Model } from '../../agent/environment';
import type { Recipe } from '../../page/recipe/schema';
import type { Pointed } from '../../page/teach/pointer';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import { messageOf } from '../../shared/text';
import { isToolAllowed, requireAllowedTool } from '../../store/policy/tools';
import { RECIPE_NAME_LIMIT } from '../../store/settings/recipes';
import { requireTab } from '../../tabs/access';
import { kindOf } from '../page-kind';
import { saveRecipe } from '../recipes';
import { readPointer, startPointer, stopPointer } from './in-tab';
import { currentLesson, type Lesson, type Stage, setLesson } from './lesson';
import { proposeRecipe } from './propose';

/** Asking is also what keeps the worker awake. */
const POLL_MS = 250;
const ASKING_MS = 180_000;

export interface Start {
  tab: BoundTab;
  isFromPopup: boolean;
}

const isUnderWay = async ({ id, stage }: Lesson): Promise<boolean> => {
  const now = await currentLesson();
  return now?.id === id && now.stage === stage;
};

async function addressOf(tab: BoundTab): Promise<string> {
  const { origin } = await requireTab(tab);
  return kindOf((await browser.tabs.get(tab.id)).url ?? origin);
}

/** With no id, it ends whichever is under way. */
export async function cancelLesson(id?: string): Promise<void> {
  const before = await setLesson(undefined, id);
  if (before?.stage === 'pointing') await stopPointer(before.tab);
}

async function newLesson(start: Start, stage: 'pointing' | 'asking'): Promise<Lesson> {
  if (!(await isToolAllowed('query_table'))) await requireAllowedTool('lookup_order_on_page');
  const address = await addressOf(start.tab);
  await cancelLesson();
  return { ...start, id: crypto.randomUUID(), address, stage };
}

/** Stores what `work` comes to. With no outcome, the lesson ends. */
async function conclude(lesson: Lesson, work: () => Promise<Stage | undefined>): Promise<void> {
  const outcome = await work()
    .then(async (stage) => {
      if (!stage || (await addressOf(lesson.tab)) === lesson.address) return stage;
      throw new Error(
        'The tab has moved to another page since you began. Go back to the misread one, and start again.',
      );
    })
    .catch((error: unknown): Stage => ({ stage: 'failed', error: messageOf(error) }));
  const isCurrent = await setLesson(outcome && { ...lesson, ...outcome }, lesson.id);
  if (!isCurrent || !outcome || !lesson.isFromPopup) return;
  // Where the browser refuses, the page has told the user to open it.
  const [front] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  if (front?.id === lesson.tab.id) await browser.action.openPopup().catch(() => {});
}

function followPointer(lesson: Lesson): Promise<void> {
  return conclude(lesson, async () => {
    let state = 'waiting' as Pointed;
    try {
      while (state === 'waiting' || state === 'begun') {
        await pause(POLL_MS);
        state = (await isUnderWay(lesson)) ? await readPointer(lesson.tab, state === 'begun') : 'cancelled';
      }
    } finally {
      if (await isUnderWay(lesson)) await stopPointer(lesson.tab);
    }
    return state === 'cancelled' ? undefined : { stage: 'preview', ...state };
  });
}

export async function teachByPointing({ kind, ...start }: Start & { kind: Recipe['kind'] }): Promise<void> {
  const lesson = await newLesson(start, 'pointing');
  await startPointer(lesson.tab, kind);
  await setLesson(lesson);
  void followPointer(lesson);
  await browser.tabs.update(lesson.tab.id, { active: true });
}

export async function teachByAsking(start: Start, model: Model): Promise<void> {
  const lesson = await newLesson(start, 'asking');
  await setLesson(lesson);
  const request = new AbortController();
  const watch = setInterval(async () => (await isUnderWay(lesson)) || request.abort(), POLL_MS);
  const deadline = AbortSignal.timeout(ASKING_MS);
  void conclude(lesson, async () => {
    try {
      return {
        stage: 'preview',
        ...(await proposeRecipe(model, lesson.tab, AbortSignal.any([request.signal, deadline]))),
      };
    } catch (error) {
      throw deadline.aborted ? new Error('Claude gave no recipe within three minutes.') : error;
    } finally {
      clearInterval(watch);
    }
  });
}

/** Stores the recipe whose preview the user saw, and no other. */
export async function approveLesson({ id, name }: { id: string; name: string }): Promise<void> {
  const lesson = await currentLesson();
  if (lesson?.id !== id || lesson.stage !== 'preview') throw new Error('That preview is no longer open.');
  if (!name.trim() || name.trim().length > RECIPE_NAME_LIMIT) {
    throw new Error(`Give the recipe a name of up to ${RECIPE_NAME_LIMIT} characters.`);
  }
  await saveRecipe({ name: name.trim(), address: lesson.address, recipe: lesson.recipe });
  await setLesson(undefined, id);
}

/** For a worker that has just started. The page has kept what the user pointed at, but a request is lost. */
export async function resumeLesson(): Promise<void> {
  const lesson = await currentLesson();
  if (lesson?.stage === 'pointing') await followPointer(lesson);
  if (lesson?.stage === 'asking') {
    await setLesson(
      { ...lesson, stage: 'failed', error: 'The browser interrupted the request. Ask again.' },
      lesson.id,
    );
  }
}
