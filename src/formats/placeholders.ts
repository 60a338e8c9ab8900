/** Elements that need no end tag, or are often written without one. */
const LEFT_OPEN = new Set(
  (
    'b body br center col colgroup dd div dt em font head hr html i img input li meta ol option p span strong ' +
    'table tbody td tfoot th thead tr u ul wbr'
  ).split(' '),
);

/** A macro's placeholder, such as <order-number> or <address>, is a tag that its source never closes. It is text. */
export function placeholderKeeper(source: string): (html: string) => string {
  const closed = new Set(Array.from(source.matchAll(/<\/([^\s<>]+)/g), ([, name = '']) => name.toLowerCase()));
  return (html) =>
    html.replace(/<([a-z][^\s<>=/]*)(?:\s[^<>=/]*)?>/gi, (tag, name: string) =>
      closed.has(name.toLowerCase()) || LEFT_OPEN.has(name.toLowerCase()) ? tag : `&lt;${tag.slice(1)}`,
    );
}
