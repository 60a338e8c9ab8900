import type { Spend } from '../../agent/log';

export function describeSpend({ input, output, cost }: Spend): string {
  const count = input + output;
  const tokens = `${count < 1000 ? count : `${(count / 1000).toFixed(1)}k`} tokens`;
  if (cost === null) return tokens;
  return `${tokens} · ${cost > 0 && cost < 0.001 ? '<$0.001' : `$${cost.toFixed(cost < 1 ? 3 : 2)}`}`;
}

export function hostOf(origin: string): string {
  return URL.parse(origin)?.host ?? origin;
}
