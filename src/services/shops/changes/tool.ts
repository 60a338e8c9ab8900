import * as z from 'zod/mini';
import { ToolError, type ToolOutput, type WriteTool } from '../../../agent/tool';
import { SHOP_IDS, SHOP_NAMES, type ShopId } from '../../../store/settings/shops';
import { factIf } from '../../output/facts';
import { connectedShops } from '../connected';
import type { Outcome } from './change';
import { type Change, isSwitchedOn, type Plan, planChange } from './plan';
import { type Run, sendChange, settleChange } from './run';

interface Definition<Shape extends z.core.$ZodShape, Asked> extends Change<Asked> {
  name: string;
  description: string;
  /** Besides the order and its shop. */
  input: Shape;
  /** The title of its result once it is done. */
  made: string;
}

type AskedBy<Shape extends z.core.$ZodShape> = z.infer<z.ZodMiniObject<Shape>>;
type Where = { order_id: string; shop?: ShopId };
type ChangeTool<Asked> = WriteTool<Asked & Where, Plan<Asked>> &
  Required<Pick<WriteTool<Asked, Plan<Asked>>, 'recover'>>;

/** Text that the shop keeps. */
export const textInput = (most: number): z.ZodMiniString<string> => z.string().check(z.trim(), z.maxLength(most));

function report<Asked>({ change, plan }: Run<Asked>, made: string, { status, id, detail }: Outcome): ToolOutput {
  const { noun } = change;
  if (status === 'failed') throw new ToolError(`The ${noun.toLowerCase()} failed. ${detail}`);
  const [title, caveat] = {
    succeeded: [made],
    pending: [`${noun} pending`, `Not ${plan.amount ? 'paid' : 'done'} yet, and it may still fail.`],
    incomplete: [`${noun} not completed`, 'The customer has not been paid in full. Finish it in the shop.'],
  }[status] as [string, string?];
  const { amount, orderNumber: order } = plan;
  const shop = SHOP_NAMES[plan.shop];
  const notes = [caveat, detail].flatMap((note) => note ?? []);
  return {
    result: { status, amount, order, shop, [amount ? 'refund_id' : 'id']: id, ...(notes.length > 0 && { notes }) },
    isConfirmed: status === 'succeeded',
    advice: status === 'succeeded' ? undefined : 'Do not send it again.',
    card: {
      type: 'facts',
      title,
      facts: [
        ...factIf('Amount', amount),
        { label: 'Order', value: order },
        ...factIf(amount ? 'Refund ID' : `${noun} ID`, id),
      ],
      sources: [{ name: shop, href: plan.href }],
      notes,
    },
  };
}

/** A change to an order in a connected shop: off until switched on, checked twice, and made at most once. */
export function changeTool<Shape extends z.core.$ZodShape>(
  definition: Definition<Shape, AskedBy<Shape>>,
): ChangeTool<AskedBy<Shape>> {
  type Asked = AskedBy<Shape>;
  const { name, description, input, made, ...change } = definition;
  const step =
    (carry: (run: Run<Asked>) => Promise<Outcome>): WriteTool<unknown, Plan<Asked>>['run'] =>
    async (plan, { idempotencyKey: key, signal }) => {
      const run = { change, plan, key, signal };
      return report(run, made, await carry(run));
    };
  const shop = z.optional(z.enum(SHOP_IDS).check(z.describe('Only if the user named it')));
  return {
    effect: 'write',
    name,
    description,
    input: z.object({ order_id: z.string(), ...input, shop }) as unknown as z.ZodMiniType<Asked & Where>,
    timeLimitMs: 90_000,
    async isAvailable() {
      const states = (await connectedShops()).map((each) => isSwitchedOn(change.id, each));
      return (await Promise.all(states)).includes(true);
    },
    propose: ({ order_id, shop, ...asked }, context) => planChange(change, { order_id, shop }, asked as Asked, context),
    run: step(sendChange),
    recover: step(settleChange),
  };
}
