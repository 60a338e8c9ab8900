/** In a saved prompt or macro: {order.tracking}, {customer.first name} or {ticket.number}. */
export const VARIABLE = /\{\s*(order|customer|ticket)\.([^{}\n]{1,60}?)\s*\}/gi;
