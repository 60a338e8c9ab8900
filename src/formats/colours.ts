const NAMED: Record<string, string> = { white: '#fff', black: '#000' };
/** Of 255. Closer than this in every channel, a reader cannot tell ink from paper. */
const FAINT = 16;

/** Red, green and blue, of an opaque colour that is written in hex or as `rgb()`. */
function channelsOf(colour: string): number[] | undefined {
  const text = NAMED[colour] ?? colour;
  const hex = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1];
  if (hex) return hex.match(hex.length === 3 ? /./g : /../g)?.map((part) => Number.parseInt(part.padEnd(2, part), 16));
  return /^rgb\((\d+), ?(\d+), ?(\d+)\)$/.exec(text)?.slice(1).map(Number);
}

/** Whether text in one colour is lost on the other. A colour that is not understood hides nothing. */
export function blendsIn(ink: string, ground: string): boolean {
  const [one, other] = [channelsOf(ink), channelsOf(ground)];
  if (!one || !other) return false;
  return one.every((value, at) => Math.abs(value - (other[at] ?? 0)) < FAINT);
}
