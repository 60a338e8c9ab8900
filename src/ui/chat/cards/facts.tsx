import type { JSX } from 'preact';
import type { Fact } from '../../../shared/card';
import { CopyButton } from '../copy-button';
import { Link } from '../link';
import { PageText, standing } from './struck';

/** Only a page's values have marks for what is struck out. Others, such as those to approve, show as they are. */
export function Facts({ facts, isFromPage }: { facts: Fact[]; isFromPage?: boolean }): JSX.Element | null {
  if (facts.length === 0) return null;
  return (
    <dl class="facts" dir="auto">
      {facts.map(({ label, value, href, note, was, isKey }, index) => (
        <div key={index} class={isKey ? 'key' : was === undefined ? undefined : 'changed'}>
          <dt>{isFromPage ? <PageText text={label} /> : label}</dt>
          <dd>
            <span class="grow">
              <Link href={href}>
                <bdi>{isFromPage ? <PageText text={value} /> : value}</bdi>
              </Link>
              {was && <bdi class="hint was">{` was ${was}`}</bdi>}
              {note && <bdi class={note[0] === '(' ? 'hint' : 'hint aside'}>{` ${note}`}</bdi>}
            </span>
            <span class="on-hover">
              <CopyButton label={`Copy ${label}`} text={isFromPage ? standing(value) : value} />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
