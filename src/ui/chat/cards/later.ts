import type { ComponentType } from 'preact';
import { lazy } from '../lazy';
import { drawing } from '../state/screen';

/** The part of a card whose script loads when it is first shown. The log stays busy until then. */
function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() => {
    drawing.value = drawing.peek() + 1;
    return load().finally(() => {
      drawing.value -= 1;
    });
  });
}

export const TableCard = later(async () => (await import('./table')).TableCard);
export const OrderPage = later(async () => (await import('./order-page')).OrderPage);
