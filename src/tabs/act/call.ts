import type * as z from 'zod/mini';
import type script from '../../page/act/script';
import file from '../../page/act/script?iife';
import { pageScript, type Target } from '../script';

type Handlers = (typeof script)['handlers'];
type Answer<Name extends keyof Handlers> = Awaited<ReturnType<Handlers[Name]>>;

export const callAct = pageScript<typeof script>('act', file);

export async function callFrame<Name extends keyof Handlers>(
  page: Target,
  frameId: number,
  handler: Name,
  input: Parameters<Handlers[Name]>[0],
  schema: z.ZodMiniType<Answer<Name>>,
): Promise<Answer<Name>> {
  const [answer] = await callAct({ ...page, frameId }, handler, input, schema);
  return answer?.value as Answer<Name>;
}
