import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { ToolError } from '../agent/tool';
import type script from '../page/cover/script';
import file from '../page/cover/script?iife';
import { pause } from '../shared/pause';
import { requireTab } from './access';
import { asUnreadable, surveyFrames, type UnreadableFrame } from './frames';
import { IS_PDF } from './page-text';
import { pageScript, type Target } from './script';

/** Well inside the API's 2,000 pixels, which apply once a chat holds many images. */
const LONGEST_SIDE = 1568;
const QUALITY = 0.85;
/** Chrome allows two captures a second. */
const CAPTURE_INTERVAL_MS = 550;
const PAINT_WAIT_MS = 500;
/** A capture that hangs would keep every later one waiting. */
const CAPTURE_WAIT_MS = 10_000;
const NOT_IN_FRONT = 'The tab is not the one on screen, so no screenshot was taken. Switch back to it first.';

const callCover = pageScript<typeof script>('cover', file);
const covered = z.object({ count: z.number(), isPdf: z.boolean() });

let nextCaptureAt = 0;

interface Screenshot {
  /** A JPEG. */
  base64: string;
  coveredCount: number;
  unread: UnreadableFrame[];
}

/** The browser captures whichever tab is in front, so the picture counts only if that never changed. */
async function captureInFront(tabId: number): Promise<string> {
  let hasSwitched = false;
  const notice = (): void => {
    hasSwitched = true;
  };
  browser.tabs.onActivated.addListener(notice);
  try {
    const { active, windowId } = await browser.tabs.get(tabId);
    if (!active) throw new ToolError(NOT_IN_FRONT);
    const capture = browser.tabs.captureVisibleTab(windowId, { format: 'png' }).catch(() => undefined);
    const picture = await Promise.race([capture, pause(CAPTURE_WAIT_MS)]);
    if (!picture) {
      throw new ToolError(
        'The browser refused the screenshot. The window must be on screen, and the Tabclerk button must have been clicked on this tab.',
      );
    }
    if (!(await browser.tabs.get(tabId)).active || hasSwitched) throw new ToolError(NOT_IN_FRONT);
    return picture;
  } finally {
    nextCaptureAt = Date.now() + CAPTURE_INTERVAL_MS;
    browser.tabs.onActivated.removeListener(notice);
  }
}

async function scaled(dataUrl: string): Promise<string> {
  const bitmap = await createImageBitmap(await (await fetch(dataUrl)).blob());
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
  Object.assign(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, {
    imageSmoothingQuality: 'high',
  }).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
  return btoa(Array.from(new Uint8Array(await jpeg.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
}

async function takeCovered(page: Target): Promise<Screenshot> {
  const tab = await requireTab(page.tab);
  if (!(await browser.tabs.get(tab.id)).active) throw new ToolError(NOT_IN_FRONT);
  await pause(Math.max(0, nextCaptureAt - Date.now()));
  const { reached, skipped } = await surveyFrames(tab);
  const lift = (): Promise<{ frameId: number; value: boolean }[]> => callCover({ tab }, 'lift', reached, z.boolean());
  try {
    const frames = await callCover(page, 'cover', reached, covered);
    if (frames[0]?.value.isPdf) throw new ToolError(IS_PDF);
    await Promise.race([callCover({ tab }, 'painted', undefined, z.null()), pause(PAINT_WAIT_MS)]);
    const picture = await captureInFront(tab.id);
    const checks = await lift();
    const isChecked = ({ frameId }: { frameId: number }): boolean => checks.some((it) => it.frameId === frameId);
    if (!checks.every(({ value }) => value) || !frames.every(isChecked)) {
      throw new ToolError(
        'The page changed while its private parts were being covered, so the screenshot was discarded. Try again.',
      );
    }
    const coveredCount = frames.reduce((sum, { value }) => sum + value.count, 0);
    return { base64: await scaled(picture), coveredCount, unread: skipped.map(asUnreadable) };
  } catch (error) {
    await lift().catch(() => {});
    throw error;
  }
}

/** The visible part of the tab, with secrets covered. One at a time, so that none lifts another's covers. */
export function takeScreenshot(page: Target): Promise<Screenshot> {
  return navigator.locks.request('screenshot', () => takeCovered(page));
}
