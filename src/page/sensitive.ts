const SECRET_AUTOCOMPLETE = /\b(cc-(number|csc|exp\S*)|(current|new)-password|one-time-code)\b/;

/** A field whose value never leaves the page, and that is never typed into. */
export function isSensitiveField(element: Element): boolean {
  if (element instanceof HTMLInputElement && ['password', 'hidden'].includes(element.type)) return true;
  return SECRET_AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '');
}

const CARD_SHAPED = /(?<![\p{L}\p{N}])[2-6]\d{3}(?:[ -]?\d){9,15}(?![\p{L}\p{N}])/gu;
const NOT_A_CARD = /order|tracking/i;

function passesLuhn(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Every text goes through this before it leaves the page. `label` is what the page calls the value, if known. */
export function hideCardNumbers(text: string, label = ''): string {
  return text.replace(CARD_SHAPED, (shown) => {
    const digits = shown.replace(/\D/g, '');
    return passesLuhn(digits) && !NOT_A_CARD.test(label) ? `•••• ${digits.slice(-4)}` : shown;
  });
}
