import { strFromU8, unzipSync } from 'fflate';

const UNPACKED_LIMIT_MB = 200;

// Elements are known by their local names, since Word's strict and usual formats differ in their namespaces.

export function childrenOf(element: Element | undefined, name?: string): Element[] {
  const children: Element[] = [];
  for (let child = element?.firstElementChild; child; child = child.nextElementSibling) {
    if (!name || child.localName === name) children.push(child);
  }
  return children;
}

/** The element that a path of names leads to. */
export const at = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, name) => childrenOf(parent, name)[0], element);

export const within = (element: Element | undefined, name: string): Element[] =>
  Array.from(element?.getElementsByTagNameNS('*', name) ?? []);

export function attribute(element: Element | undefined, name = 'val'): string | undefined {
  return element && [...element.attributes].find(({ localName }) => localName === name)?.value;
}

export const isOn = (flag: Element | undefined): boolean =>
  Boolean(flag) && !/^(0|false|off)$/.test(attribute(flag) ?? '');

export const byAttribute = (elements: Element[], name: string): Map<string | undefined, Element> =>
  new Map(elements.map((element) => [attribute(element, name), element]));

export interface Package {
  body: Element;
  /** The root of a part beside the body, such as `styles`. */
  part(name: string): Element | undefined;
  /** The addresses that a part links to, by id. */
  links(name?: string): Map<string | undefined, Element>;
}

const damaged = (): Error =>
  new Error('It is damaged, locked with a password, or not a Word document. Save a new copy as .docx.');

export function openPackage(data: ArrayBuffer): Package {
  let size = 0;
  const fits = (): boolean => size <= UNPACKED_LIMIT_MB * 2 ** 20;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(new Uint8Array(data), {
      filter({ name, originalSize }) {
        if (!/^word\/(_rels\/)?\w+\.xml(\.rels)?$/.test(name)) return false;
        size += originalSize;
        return fits();
      },
    });
  } catch {
    throw damaged();
  }
  if (!fits()) throw new Error(`Its text unpacks to over ${UNPACKED_LIMIT_MB} MB. Split it into smaller files.`);

  function parse(path: string): Element | undefined {
    const bytes = files[path];
    const xml = bytes && new DOMParser().parseFromString(strFromU8(bytes), 'application/xml');
    if (xml?.querySelector('parsererror')) throw damaged();
    return xml?.documentElement;
  }

  const names = Object.keys(files).flatMap((path) => /^word\/(\w+)\.xml$/.exec(path)?.[1] ?? []);
  const main = names.find((name) => /^document\d*$/.test(name));
  const body = at(parse(`word/${main}.xml`), 'body');
  if (!body) throw damaged();
  return {
    body,
    part: (name) => parse(`word/${name}.xml`),
    links: (name = main) => byAttribute(childrenOf(parse(`word/_rels/${name}.xml.rels`)), 'Id'),
  };
}
