import { clip } from '../../shared/text';

/** Each tool's name on screen, and the input worth showing beside it. The rest is on its card. */
const LABELS = new Map<string, [name: string, input?: string]>([
  ['lookup_order_on_page', ['Find order', 'query']],
  ['query_table', ['Go through the list']],
  ['read_page', ['Read the page', 'query']],
  ['read_ticket', ['Read the ticket']],
  ['find_ticket_orders', ['Find the sender’s orders']],
  ['triage_tickets', ['Triage the tickets']],
  ['read_selected_text', ['Read the selection']],
  ['act_on_page', ['Act on the page']],
  ['insert_reply', ['Write the reply']],
  ['search_internal_documents', ['Search your documents', 'query']],
  ['get_order_status', ['Find order in the shop', 'order_id']],
  ['lookup_user_subscription', ['Find subscription', 'email']],
  ['issue_refund', ['Refund order', 'order_id']],
  ['refund_items', ['Refund items', 'order_id']],
  ['cancel_order', ['Cancel order', 'order_id']],
  ['change_shipping_address', ['Change address', 'order_id']],
  ['start_return', ['Start a return', 'order_id']],
  ['add_order_note', ['Add a note', 'order_id']],
  ['add_tracking_number', ['Add tracking', 'order_id']],
  ['summarise_shift', ['Go through your shift']],
  ['fetch_country_info', ['Look up country', 'country']],
  ['fetch_city_info', ['Look up city', 'city']],
  ['delegate', ['Hand out jobs']],
]);

function valuesOf(input: unknown): unknown[] {
  return input && typeof input === 'object' ? Object.values(input).flatMap(valuesOf) : [input];
}

/** Any other tool goes by its own name, with all its input. */
export function labelOf(tool: string, input: unknown): { name: string; detail: string } {
  const label = LABELS.get(tool);
  const shown = label ? label[1] && Object(input)[label[1]] : input;
  const name =
    label?.[0] ??
    tool
      .replace(/^action__/, '')
      .replace(/^mcp__(.+?)__/, '$1: ')
      .replace(/[_-]+/g, ' ');
  return { name, detail: clip(valuesOf(shown).join(', '), 120) };
}
