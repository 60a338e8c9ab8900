import type { Text } from './drawing';
import type { Letter } from './letters';

/** How far apart two copies may be, in font sizes. */
const OFFSET = 0.1;

/** A text by how far along and across the page its baseline begins. */
interface Placed {
  text: Text;
  along: number;
  across: number;
}

/** A text's letters without those that repeat another's. Different texts that collide share a letter only by chance. */
function without({ text, along }: Placed, other: Placed): Letter[] {
  const [shift, drawn] = [along - other.along, other.text.letters];
  const [from, to] = [drawn[0]?.start ?? 0, drawn.at(-1)?.end ?? 0];
  const isOver = ({ start, end }: Letter): boolean =>
    from < shift + (start + end) / 2 && shift + (start + end) / 2 < to;
  function repeats({ text: letter, start, end }: Letter): boolean {
    const near = Math.min(text.size * OFFSET, (end - start) / 3);
    return !letter.trim() || drawn.some((own) => own.text === letter && Math.abs(own.start - shift - start) < near);
  }
  return text.letters.filter(isOver).every(repeats) ? text.letters.filter((letter) => !isOver(letter)) : text.letters;
}

const reach = ({ text, along }: Placed, other: Placed): number =>
  along + (text.letters.at(-1)?.end ?? 0) - other.along - (other.text.letters[0]?.start ?? 0);

/** Bold, shadows and see-through effects are sometimes made by drawing letters again. */
export function withoutOverprints(texts: Text[]): Text[] {
  const lines = new Map<number, Placed[]>();
  return texts.map((text) => {
    const [[x, y], [cos, sin]] = [text.origin, text.forward];
    const own = { text: { ...text }, along: x * cos + y * sin, across: y * cos - x * sin };
    const line = Math.round(own.across);
    for (let near = line - 1; near <= line + 1; near++) {
      for (const other of lines.get(near) ?? []) {
        if (Math.min(reach(own, other), reach(other, own)) <= text.size * OFFSET) continue;
        if (Math.abs(own.across - other.across) > text.size * OFFSET) continue;
        own.text.letters = without(own, other);
        // The first copy may be a shadow, which the file's tags leave out.
        if (own.text.letters.length === 0) other.text.tag ??= text.tag;
      }
    }
    if (!lines.has(line)) lines.set(line, []);
    if (own.text.letters.length > 0) lines.get(line)?.push(own);
    return own.text;
  });
}
