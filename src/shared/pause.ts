import delay from 'delay';

/** Throws the signal's reason on abort. It gives `undefined`, so that it can race other work. */
export const pause = (ms: number, signal?: AbortSignal): Promise<undefined> => delay(ms, { signal, value: undefined });
