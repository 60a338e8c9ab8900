import { lazy } from './lazy';

export const Confirm = lazy(async () => (await import('../components/confirm')).Confirm);
