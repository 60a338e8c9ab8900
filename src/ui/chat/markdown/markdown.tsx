import type { Links, MarkedToken, Token, Tokens } from 'marked';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CopyButton } from '../copy-button';
import { Link } from '../link';
import { Scroller } from '../scroller';
import { drawing } from '../state/screen';
import { EMPTY_DOCUMENT, inlineOf, linksOf, parse } from './tokens';

/** Characters drawn in one frame. A long answer that arrives at once takes a few frames. */
const SLICE = 1000;

/** Past this, fitting columns to their text would lay every row out again whenever one arrives that is wider. */
const FITTED_ROWS = 100;
const evenColumns = (count: number): string => `table-layout:fixed;min-width:${count * 7}em;overflow-wrap:anywhere`;

function spans(tokens: Token[]): ComponentChildren {
  return (tokens as MarkedToken[]).map((token, key) => {
    switch (token.type) {
      case 'strong':
      case 'em':
      case 'del':
        return <token.type key={key}>{spans(token.tokens)}</token.type>;
      case 'codespan':
        return <code key={key}>{token.text}</code>;
      case 'br':
        return <br key={key} />;
      case 'link':
        return (
          <Link key={key} href={token.href}>
            {token.text === token.href ? token.text : spans(token.tokens)}
          </Link>
        );
      // Loading an image would tell its host whatever the model put in the address.
      case 'image':
        return <Link key={key} href={token.href}>{`Image: ${token.text || 'untitled'}`}</Link>;
      case 'html':
        return /^<br ?\/?>$/i.test(token.raw) ? <br key={key} /> : token.raw;
      default:
        return 'text' in token ? token.text : token.raw;
    }
  });
}

function Row({ cells, links }: { cells: Tokens.TableCell[]; links: Links }): JSX.Element {
  return (
    <tr>
      {cells.map(({ text, header, align }, key) => {
        const Cell = header && text ? 'th' : 'td';
        return (
          <Cell key={key} class={align ?? undefined}>
            {spans(inlineOf(text, links))}
          </Cell>
        );
      })}
    </tr>
  );
}

/** Draws again only when `source` or the link definitions change. */
function Cached({ source, links, draw }: { source: string; links: Links; draw(): ComponentChildren }): JSX.Element {
  return useMemo(() => <>{draw()}</>, [source, links]);
}

function blocks(tokens: Token[], links: Links): ComponentChildren {
  return (tokens as MarkedToken[]).map((token, key) => (
    <Cached key={key} source={token.type + token.raw} links={links} draw={() => block(token, links)} />
  ));
}

function block(token: MarkedToken, links: Links): ComponentChildren {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'hr':
      return <hr />;
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'heading':
      return (
        <h2 dir="auto" class={`depth-${token.depth}`}>
          {spans(inlineOf(token.text, links))}
        </h2>
      );
    case 'text':
      return spans(inlineOf(token.text, links));
    case 'paragraph':
      return <p dir="auto">{spans(inlineOf(token.text, links))}</p>;
    case 'blockquote':
      return <blockquote dir="auto">{blocks(token.tokens, links)}</blockquote>;
    case 'code':
      return (
        <div class="code">
          <pre>{token.text}</pre>
          <CopyButton label="Copy code" text={token.text} />
        </div>
      );
    case 'list': {
      const items = token.items.map((item, key) => (
        <Cached
          key={key}
          source={item.raw + item.loose}
          links={links}
          draw={() => <li>{blocks(item.tokens, links)}</li>}
        />
      ));
      return token.ordered ? (
        <ol dir="auto" start={Number(token.start)}>
          {items}
        </ol>
      ) : (
        <ul dir="auto">{items}</ul>
      );
    }
    case 'table':
      return (
        <Scroller>
          <table dir="auto" style={token.rows.length > FITTED_ROWS ? evenColumns(token.header.length) : undefined}>
            <thead>
              <Row cells={token.header} links={links} />
            </thead>
            <tbody>
              {token.rows.map((cells, key) => (
                <Cached
                  key={key}
                  source={cells.map(({ text }) => text).join('\n')}
                  links={links}
                  draw={() => <Row cells={cells} links={links} />}
                />
              ))}
            </tbody>
          </table>
        </Scroller>
      );
    default:
      return <p dir="auto">{token.raw.trimEnd()}</p>;
  }
}

/** Untrusted Markdown as elements. HTML stays text, and nothing is ever loaded. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const [drawn, setDrawn] = useState(0);
  const shown = text.slice(0, drawn + SLICE);

  const isBehind = shown.length < text.length;
  useLayoutEffect(() => {
    if (!isBehind) return;
    drawing.value += 1;
    return () => {
      drawing.value -= 1;
    };
  }, [isBehind]);
  useLayoutEffect(() => {
    // One slice a frame, however fast the text comes. A hidden page has no frames.
    if (isBehind) (document.hidden ? setTimeout : requestAnimationFrame)(() => setDrawn(drawn + SLICE));
  }, [isBehind, drawn]);
  const parsed = useRef(EMPTY_DOCUMENT);
  parsed.current = useMemo(() => parse(shown, parsed.current), [shown]);
  const found = linksOf(parsed.current.blocks);
  const links = useMemo(() => found, [JSON.stringify(found)]);
  return useMemo(() => <div class="markdown">{blocks(parsed.current.blocks, links)}</div>, [shown]);
}
