import { LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hasGrant } from '../../../store/grants';
import { Button } from '../../components/button';
import { hostOf } from '../format';
import { webAddress } from '../link';
import { grant } from '../state/actions';
import { report } from '../state/screen';

export function GrantButton({ origin }: { origin: string }): JSX.Element | null {
  const [isGranted, setGranted] = useState(false);
  // A page names its own frames, and a wildcard would ask for many sites at once.
  const isOneSite = Boolean(webAddress(origin)) && !/\*|%2a/i.test(origin);
  const check = (): Promise<void> => hasGrant([origin]).then(setGranted);
  useEffect(() => {
    if (isOneSite) report(check());
  }, [origin]);
  if (!isOneSite) return null;
  if (isGranted) return <p class="status success">Allowed on {hostOf(origin)}</p>;
  return (
    <Button small icon={LockOpen} onClick={() => report(grant([origin]).then(check))}>
      Allow on {hostOf(origin)}
    </Button>
  );
}
