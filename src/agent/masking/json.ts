const START = /\{\s*"|\[\s*[{["]/g;
const TOKEN = /[\s,:]*(?:"((?:[^"\\\n]|\\.)*)"?|(-?\d[\d.e+-]*)|([{[])|([}\]])|true|false|null)/iy;

/** What lies deeper is read as a value of its own. */
const DEEPEST = 100;

function decoded(escaped: string): string {
  try {
    return JSON.parse(`"${escaped}"`);
  } catch {
    return escaped;
  }
}

interface Open {
  isObject: boolean;
  /** Of an object, its keys and values in turn. */
  items: unknown[];
}

function closed({ isObject, items }: Open): unknown {
  if (!isObject) return items;
  return Object.fromEntries(items.flatMap((key, at) => (at % 2 ? [] : [[String(key), items[at + 1]]])));
}

/** As much of the value that opens at `start` as there is. Numbers stay text, as they are written. */
function readFrom(text: string, start: number): { value: unknown; end: number } {
  const open: Open[] = [];
  let [value, end]: [unknown, number] = [undefined, start];
  const close = (): void => {
    value = closed(open.pop() as Open);
    open.at(-1)?.items.push(value);
  };
  do {
    TOKEN.lastIndex = end;
    const [token, string, number, opening, closing] = TOKEN.exec(text) ?? [];
    if (!token || (opening && open.length === DEEPEST)) break;
    end += token.length;
    if (opening) open.push({ isObject: opening === '{', items: [] });
    else if (closing) close();
    else open.at(-1)?.items.push(string === undefined ? number : decoded(string));
  } while (open.length > 0);
  while (open.length > 0) close();
  return { value, end };
}

/** The JSON in a text, and the text around it. `JSON.parse` will not do: results are cut short, and errors quote them. */
export function splitJson(text: string): { values: unknown[]; rest: string } {
  const values: unknown[] = [];
  let [rest, from] = ['', 0];
  for (const { index } of text.matchAll(START)) {
    if (index < from) continue;
    const { value, end } = readFrom(text, index);
    values.push(value);
    // A link's text may open with a quotation mark.
    rest += text.slice(from, text[end] === '(' ? end : index);
    from = end;
  }
  return { values, rest: rest + text.slice(from) };
}
