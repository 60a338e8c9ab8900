import { at, attribute, byAttribute, childrenOf } from './xml';

/** A paragraph's or a run's properties: its own, else its style's, else those of the styles that it is based on. */
export class Styles {
  #byId: Map<string | undefined, Element>;
  #chains = new Map<string | undefined, Element[]>();

  constructor(root: Element | undefined) {
    this.#byId = byAttribute(childrenOf(root, 'style'), 'styleId');
  }

  chain(id: string | undefined): Element[] {
    let chain = this.#chains.get(id);
    if (!chain) {
      chain = [];
      for (let style = this.#byId.get(id); style && !chain.includes(style); ) {
        chain.push(style);
        style = this.#byId.get(attribute(at(style, 'basedOn')));
      }
      this.#chains.set(id, chain);
    }
    return chain;
  }

  ofParagraph(paragraph: Element, ...path: string[]): Element | undefined {
    return first([paragraph, ...this.chain(styleOf(paragraph))], ['pPr', ...path]);
  }

  /** By name, the properties of a run, or of the paragraph's mark if `holder` is the paragraph's `pPr`. */
  ofRun(holder: Element | undefined, paragraph: Element): Map<string, Element> {
    const styles = [...this.chain(attribute(at(holder, 'rPr', 'rStyle'))), ...this.chain(styleOf(paragraph))];
    const properties = [holder, ...styles].reverse().flatMap((source) => childrenOf(at(source, 'rPr')));
    return new Map(properties.map((property) => [property.localName, property]));
  }

  isHeading(paragraph: Element): boolean {
    const level = attribute(this.ofParagraph(paragraph, 'outlineLvl'));
    const name = attribute(at(this.chain(styleOf(paragraph))[0], 'name')) ?? styleOf(paragraph) ?? '';
    return level ? Number(level) < 9 : /^(heading ?\d|title)$/i.test(name);
  }
}

export const styleOf = (paragraph: Element): string | undefined => attribute(at(paragraph, 'pPr', 'pStyle'));

function first(sources: Element[], path: string[]): Element | undefined {
  return sources.map((source) => at(source, ...path)).find(Boolean);
}
