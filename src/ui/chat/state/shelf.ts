import { signal } from '@preact/signals';

/** The id of the ticket whose chat and draft this window shows. Undefined away from tickets. */
export const shelf = signal<string>();
