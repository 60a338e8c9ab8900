import * as z from 'zod/mini';
import { ToolError } from '../../../agent/tool';
import { clip, sameText } from '../../../shared/text';

const item = z.object({
  item: z.string().check(z.trim(), z.minLength(1), z.describe('Name or SKU')),
  quantity: z.int().check(z.minimum(1), z.maximum(9999)),
});
export type Item = z.infer<typeof item>;
export const itemsInput = z.array(item).check(z.minLength(1));

interface Product {
  name: string;
  sku?: string | null;
}

export interface Line extends Product {
  /** How many may be chosen. */
  available: number;
}

interface Chosen<Each> {
  line: Each;
  quantity: number;
}

const named = ({ name, sku }: Product): string => (sku ? `${name} (${sku})` : name);

export const counted = ({ line, quantity }: Chosen<Product>): string => `${quantity} × ${named(line)}`;

const listed = (lines: Line[]): string => clip([...new Set(lines.map(named))].join('; '), 1200) || 'none';

function linesCalled<Each extends Line>(lines: Each[], text: string): Each[] {
  const exact = lines.filter((line) => [line.sku ?? '', line.name, named(line)].some((name) => sameText(name, text)));
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text];
  const hasWords = ({ name }: Line): boolean =>
    words.every((word) =>
      name
        .toLowerCase()
        .split(/[^\p{L}\p{N}]+/u)
        .includes(word),
    );
  return exact.length ? exact : lines.filter(hasWords);
}

/** The lines that the items mean. One item may stand on several lines, but never for two products. `verb`: "refunded". */
export function choose<Each extends Line>(lines: Each[], items: Item[], verb: string): Chosen<Each>[] {
  const taken = new Map<Each, number>();
  for (const { item, quantity } of items) {
    const matches = linesCalled(lines, item);
    const [first] = matches;
    if (!first) throw new ToolError(`No item "${item}" can be ${verb}. The items are: ${listed(lines)}.`);
    if (matches.some((line) => named(line) !== named(first))) {
      throw new ToolError(`"${item}" could be several items: ${listed(matches)}.`).advise(
        'Pass the one that is meant.',
      );
    }
    let left = quantity;
    for (const line of matches) {
      const before = taken.get(line) ?? 0;
      const share = Math.min(left, line.available - before);
      if (share <= 0) continue;
      taken.set(line, before + share);
      left -= share;
    }
    if (left > 0) throw new ToolError(`Only ${quantity - left} of ${named(first)} can be ${verb}.`);
  }
  return [...taken].map(([line, quantity]) => ({ line, quantity }));
}
