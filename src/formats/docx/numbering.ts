import { roman } from '../marks';
import { type Styles, styleOf } from './styles';
import { at, attribute, byAttribute, childrenOf, isOn } from './xml';

/** After the last letter, Word doubles them: z, aa, bb. */
const lettered = (alphabet: string) => (number: number) =>
  number < 1 || number > 780
    ? String(number)
    : alphabet.charAt((number - 1) % alphabet.length).repeat(Math.ceil(number / alphabet.length));

const latin = lettered('abcdefghijklmnopqrstuvwxyz');
const russian = lettered('абвгдежзиклмнопрстуфхцчшщыэюя');

const FORMATS = new Map<string, (number: number) => string>(
  Object.entries({
    decimal: String,
    decimalZero: (number: number) => String(number).padStart(2, '0'),
    lowerLetter: latin,
    upperLetter: (number: number) => latin(number).toUpperCase(),
    lowerRoman: roman,
    upperRoman: (number: number) => roman(number).toUpperCase(),
    russianLower: russian,
    russianUpper: (number: number) => russian(number).toUpperCase(),
    bullet: () => '',
    none: () => '',
  }),
);

/** Counts paragraphs as Word does, which stores the rules for clause numbers and not the numbers. */
export class Numbering {
  /** Whether a number was given in digits because its own style is not known. */
  hasUnknownFormat = false;
  #lists: Map<string | undefined, Element>;
  #definitions: Map<string | undefined, Element>;
  #styles: Styles;
  /** Lists that share a definition share their count. */
  #counts = new Map<Element, number[]>();
  #restarted = new Set<Element>();

  constructor(root: Element | undefined, styles: Styles) {
    this.#lists = byAttribute(childrenOf(root, 'num'), 'numId');
    this.#definitions = byAttribute(childrenOf(root, 'abstractNum'), 'abstractNumId');
    this.#styles = styles;
  }

  format(number: number, name = 'decimal'): string {
    this.hasUnknownFormat ||= !FORMATS.has(name);
    return (FORMATS.get(name) ?? String)(number);
  }

  #definitionOf(list: Element | undefined): Element | undefined {
    const own = (of: Element | undefined): Element | undefined =>
      this.#definitions.get(attribute(at(of, 'abstractNumId')));
    const [linked] = this.#styles.chain(attribute(at(own(list), 'numStyleLink')));
    return own(linked ? this.#lists.get(attribute(at(linked, 'pPr', 'numPr', 'numId'))) : list);
  }

  /** The number or bullet before a paragraph. Paragraphs must be given in order, once each. */
  next(paragraph: Element): string {
    const list = this.#lists.get(attribute(this.#styles.ofParagraph(paragraph, 'numPr', 'numId')));
    const definition = list && this.#definitionOf(list);
    if (!definition) return '';
    const overrides = byAttribute(childrenOf(list, 'lvlOverride'), 'ilvl');
    const levels = byAttribute(childrenOf(definition, 'lvl'), 'ilvl');
    const levelAt = (depth: number): Element | undefined =>
      at(overrides.get(String(depth)), 'lvl') ?? levels.get(String(depth));
    const startAt = (depth: number): number =>
      Number(attribute(at(overrides.get(String(depth)), 'startOverride') ?? at(levelAt(depth), 'start')) ?? 0);

    const style = styleOf(paragraph);
    const byStyle = [...levels].find(([, level]) => style && attribute(at(level, 'pStyle')) === style)?.[0];
    const depth = Number(attribute(this.#styles.ofParagraph(paragraph, 'numPr', 'ilvl')) ?? byStyle ?? 0);
    const level = levelAt(depth);
    if (!level || depth > 8) return '';

    const counts = this.#counts.get(definition) ?? [];
    this.#counts.set(definition, counts);
    const restart = at(overrides.get(String(depth)), 'startOverride');
    const count = restart && !this.#restarted.has(restart) ? undefined : counts[depth];
    if (restart) this.#restarted.add(restart);
    counts[depth] = count === undefined ? startAt(depth) : count + 1;
    for (let above = 0; above < depth; above++) counts[above] ??= startAt(above);
    for (let below = depth + 1; below < counts.length; below++) {
      if (depth < Number(attribute(at(levelAt(below), 'lvlRestart')) ?? below)) delete counts[below];
    }

    if (attribute(at(level, 'numFmt')) === 'bullet') return '-';
    return (attribute(at(level, 'lvlText')) ?? '').replace(/%([1-9])/g, (_, place) => {
      const format = attribute(at(levelAt(place - 1), 'numFmt'));
      const isLegal = isOn(at(level, 'isLgl')) && format !== 'decimalZero';
      return this.format(counts[place - 1] ?? startAt(place - 1), isLegal ? 'decimal' : format);
    });
  }
}
