import type { Order } from '../../agent/card';
import type { FoundOrder } from '../../tabs/orders';
import { linkToKeep } from './address';

/** What a chat keeps of an order. */
export function toCard({ title, facts, tables, text, link, source, place }: FoundOrder): Order {
  return { title, facts, tables, text, href: link && linkToKeep(link), source, place };
}
