import type { ComponentChildren, JSX } from 'preact';

export function webAddress(href: string | undefined): URL | undefined {
  const url = URL.parse(href ?? '');
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

/** A link from untrusted text: to the web only, with its real host beside it. Anything else stays text. */
export function Link({ href, children }: { href: string | undefined; children: ComponentChildren }): JSX.Element {
  const url = webAddress(href);
  if (!url) return <>{children}</>;
  const showsHost =
    typeof children === 'string' &&
    !url.username &&
    !url.password &&
    [url.host, url.origin, url.href].includes(children);
  return (
    <a href={url.href} title={url.href} target="_blank" rel="noreferrer">
      <bdi>{children}</bdi>
      {!showsHost && ' '}
      {!showsHost && <bdi class="host" dir="ltr">{`(${url.host})`}</bdi>}
    </a>
  );
}

const EXTENSION_PAGE = /^\/?(src\/ui\/[\w/-]+\.html(?:[?#].*)?)$/;

/** A cited web page, or a passage in the extension's document viewer. */
export function SourceLink({ title, address }: { title: string; address?: string }): JSX.Element {
  const path = address?.match(EXTENSION_PAGE)?.[1];
  if (!path) return <Link href={address}>{title}</Link>;
  return (
    <a href={`/${path}`} target="_blank" rel="noreferrer">
      <bdi>{title}</bdi>
    </a>
  );
}
