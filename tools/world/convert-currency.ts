import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { amountInput, formatMoney, parseAmount, parseCurrency, usualDecimals } from '../../src/services/money/amounts';
import { factsOutput } from '../../src/services/output/facts';
import { convert } from '../../src/services/world/frankfurter';

export default readTool({
  name: 'convert_currency',
  description: 'Convert between ISO currency codes at the latest daily rate, or that of a date (YYYY-MM-DD).',
  input: z.object({ amount: amountInput, from: z.string(), to: z.string(), date: z.optional(z.string()) }),
  async run(input, { signal }) {
    const amount = parseAmount(input.amount);
    const from = parseCurrency(input.from);
    const to = parseCurrency(input.to);
    const title = `${formatMoney(amount, from)} in ${to}`;
    if (from === to) return factsOutput({ title, facts: [{ label: 'Amount', value: formatMoney(amount, to) }] });
    const { converted, used } = await convert(amount, from, to, input.date?.trim() || undefined, signal);
    return factsOutput({
      title,
      facts: [
        { label: 'Amount', value: formatMoney(converted.round(usualDecimals(to)), to) },
        { label: 'Rate', value: `1 ${used.base} = ${used.rate} ${used.quote}`, note: `reference rate, ${used.date}` },
      ],
      sources: [{ name: 'Frankfurter', href: 'https://frankfurter.dev/' }],
    });
  },
});
