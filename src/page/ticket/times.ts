import { fold } from '../lexicon/fold';
import { isStamp, type Message, timeIn } from './messages';

const MINUTE_MS = 60_000;

/** The minutes in each unit of "3 hours ago", by how its name begins. */
const UNITS: [RegExp, number][] = [
  [/^(sec|sek|seg|秒)/, 1 / 60],
  [/^(mo|mes|maand|か月|个月)/, 43_200],
  [/^(m|分)/, 1],
  [/^(h|st|or|uur|時|小时)/, 60],
  [/^(d|tag|jour|gio|日|天)/, 1440],
  [/^(w|se[mt]|週|周)/, 10_080],
  [/^(y|ja|an|年)/, 525_600],
];

/** When it was written. "03/11/2026" gives two times, since the day may come first; `NaN` stands for unknown. */
function timesOf({ head }: Message): [number, number] {
  const stamp = head.find(isStamp);
  const stated = (stamp && timeIn(stamp)?.dateTime) || stamp?.text || '';
  const [, first, second, rest] = /\b(\d\d?)[./](\d\d?)[./](\d{2,4},?(?: \d\d?:\d\d(?: [AP]M)?)?)/.exec(stated) ?? [];
  if (rest) return [Date.parse(`${first}/${second}/${rest}`), Date.parse(`${second}/${first}/${rest}`)];
  if (/\b20\d\d\b/.test(stated)) return [Date.parse(stated), Date.parse(stated)];
  const [, count, unit = ''] = /(?<![:\d])(\d+|\ban?(?= )) ?([^\s\d:]+)/.exec(fold(stated)) ?? [];
  const minutes = stated.includes(':') ? undefined : UNITS.find(([name]) => name.test(unit))?.[1];
  const time = -(Number(count) || 1) * (minutes ?? Number.NaN) * MINUTE_MS + performance.timeOrigin;
  return [time, time];
}

/** Some helpdesks show the newest first. */
export function oldestFirst(messages: Message[]): Message[] {
  const [top, bottom] = [messages[0], messages.at(-1)].map((message) => message && timesOf(message));
  const steps = top?.map((time, way) => (bottom?.[way] ?? time) - time).filter((step) => !Number.isNaN(step)) ?? [];
  return steps.length > 0 && steps.every((step) => step < 0) ? messages.toReversed() : messages;
}
