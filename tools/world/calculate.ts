import * as z from 'zod/mini';
import { readTool } from '../../src/agent/tool';
import { calculate } from '../../src/services/world/calculator';

export default readTool({
  name: 'calculate',
  description: 'Exact decimal arithmetic: + - * / ^ %, sqrt, round(x, places). Use it for any sum of money.',
  input: z.object({ expression: z.string() }),
  async run({ expression }) {
    const result = calculate(expression);
    const facts = [
      { label: 'Expression', value: expression },
      { label: 'Result', value: result.value, note: result.exact ? 'exact' : 'rounded' },
    ];
    return { result, card: { type: 'facts', title: 'Calculation', facts } };
  },
});
