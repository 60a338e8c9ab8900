import type { JSX } from 'preact';
import { watchPolicy } from '../../../store/policy/rule';
import { type PolicyOverview, policyOverview } from '../../../store/policy-overview';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine } from '../../components/status';
import { useStored } from '../../use-stored';

function usePolicy(): PolicyOverview | undefined {
  return useStored(policyOverview, [watchPolicy]).value;
}

/** Shown above every section, since a fault can stop things that the user would look for anywhere. */
export function PolicyFaults(): JSX.Element | null {
  const faults = usePolicy()?.faults ?? [];
  if (faults.length === 0) return null;
  return (
    <Group title="The company policy has a fault" hint="Pass this on to your administrator.">
      {faults.map((text) => (
        <StatusLine key={text} status={{ tone: 'error', text }} />
      ))}
    </Group>
  );
}

export function PolicyInForce(): JSX.Element {
  const policy = usePolicy();
  return (
    <Group title="Policy" hint={policy?.inForce.length ? `Set by ${policy.organisation}.` : undefined}>
      <List empty={policy && 'No company policy sets anything in this browser.'}>
        {policy?.inForce.map(({ label, text }) => (
          <ListRow key={label} title={label} detail={text} />
        ))}
      </List>
    </Group>
  );
}
