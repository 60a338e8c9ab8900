import type { Fact } from '../../../shared/card';

/** A change worked out from the order as it is now. */
export interface Draft<Request> {
  /** All that will be sent, as plain JSON. */
  request: Request;
  facts: Fact[];
  warning?: string;
  /** The money that goes back to the customer, with its currency. */
  amount?: string;
}
