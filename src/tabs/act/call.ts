import type script from '../../page/act/script';
import file from '../../page/act/script?iife';
import type { Direction } from '../../page/act/scroll';
import { pageScript } from '../script';

export const callAct = pageScript<typeof script>('act', file);

export type Plan =
  | { kind: 'steps'; frames: { frameId: number; tokens: string[] }[] }
  | { kind: 'scroll'; frameId: number; ref?: string; direction?: Direction }
  | { kind: 'navigate'; url: string };
