import { anthropicKey } from '../../store/secrets';
import { useStored } from '../use-stored';

/** Undefined until it is known. */
export function useHasKey(): boolean | undefined {
  return useStored(async () => Boolean(await anthropicKey.get()), ['secrets']).value;
}
