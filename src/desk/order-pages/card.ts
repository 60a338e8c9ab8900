import type { Order } from '../../shared/card';
import type { FoundOrder } from '../orders/lookup';
import { linkToKeep } from './address';

/** What a chat keeps of an order. */
export function toCard({ title, facts, tables, text, link, source, place }: FoundOrder): Order {
  return { title, facts, tables, text, href: link && linkToKeep(link), source, place };
}
