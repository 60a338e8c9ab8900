import type { JSX } from 'preact';
import type { Fact } from '../../../agent/card';
import { CopyButton } from '../copy-button';
import { Link } from '../link';

export function Facts({ facts }: { facts: Fact[] }): JSX.Element | null {
  if (facts.length === 0) return null;
  return (
    <dl class="facts" dir="auto">
      {facts.map(({ label, value, href, note }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            <span class="grow">
              <Link href={href}>
                <bdi>{value}</bdi>
              </Link>
              {note && <bdi class={note[0] === '(' ? 'hint' : 'hint aside'}>{` ${note}`}</bdi>}
            </span>
            <span class="on-hover">
              <CopyButton label={`Copy ${label}`} text={value} />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
