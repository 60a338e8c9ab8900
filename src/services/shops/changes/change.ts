import type { Fact } from '../../../shared/card';
import type { Source } from '../shop';
import type { Address } from './address';
import type { Draft } from './draft';
import type { Item } from './items';

export interface Outcome {
  /** `incomplete`: the shop made the change, but some or all of its money did not move. */
  status: 'succeeded' | 'pending' | 'incomplete' | 'failed';
  /** Of what the shop made, such as a refund. */
  id?: string;
  detail?: string;
}

export const DONE: Outcome = { status: 'succeeded' };

interface Sender<Request> {
  /**
   * A certain refusal is a `failed` outcome, and a `ServiceError` leaves the outcome open. Undefined means that the
   * shop took the request and is still at work on it.
   */
  send(request: Request, key: string, signal: AbortSignal): Promise<Outcome | undefined>;
  /** Looks for the change in the shop: by its key where it can carry one, and otherwise by its effect. */
  find(request: Request, key: string, signal: AbortSignal): Promise<Outcome | undefined>;
  /** For a change of several requests that `find` never showed: the part of it that was made. */
  findPart?(request: Request, signal: AbortSignal): Promise<Outcome | undefined>;
  /** For how long the shop is sure to act only once on requests with one key. Absent, none is ever sent again. */
  remembersKeyMs?: number;
}

/** How one shop makes one kind of change. */
export interface Changer<Asked, Request = unknown> extends Sender<Request> {
  /** Only reads. It throws unless the order's state allows the change, and if the order has it already. */
  draft(orderId: string, asked: Asked, signal: AbortSignal): Promise<Draft<Request>>;
}

export interface RefundRequest {
  orderId: string;
  amount: string;
  currency: string;
  reason: string;
  /** Each with its share of the amount. */
  sources: Source[];
  /** The items, as the shop's API takes them. */
  lines?: object[];
  restock?: boolean;
}

interface PricedItems {
  amount: string;
  lines: object[];
  facts: Fact[];
}

export interface Cancellation {
  reason: string;
  /** Of all that is still paid. */
  refund?: RefundRequest;
}

export interface Return {
  items: Item[];
  exchange_for?: Item[];
  reason: string;
}

export interface Tracking {
  tracking_number: string;
  carrier: string;
}

export interface Changers {
  refund: Sender<RefundRequest>;
  priceItems?(orderId: string, items: Item[], restock: boolean, signal: AbortSignal): Promise<PricedItems>;
  cancel: Changer<Cancellation>;
  address?: Changer<Address>;
  return?: Changer<Return>;
  note?: Changer<{ note: string }>;
  tracking?: Changer<Tracking>;
}

/** The name of the metadata that holds a change's key. */
export const TAG = 'tabclerk_operation';

export const KEY_LIFE_MS = 24 * 3_600_000;

/** For text of the model's that the shop keeps. */
export const byClaude = (label: string, value: string, what: string): Fact[] =>
  value ? [{ label, value, note: `written by Claude, saved with the ${what}` }] : [];
