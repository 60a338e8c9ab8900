// The results and transcripts, as Markdown.
import type { Block } from '../../src/agent/log';
import { whole } from '../bench/report';
import { MODES, type Result } from './desk';
import type { Exchange } from './meter';

const FIGURES = ['requests', 'approvals', 'tokens', 'dollars'] as const;
const HEADS = ['Requests', 'Approvals', 'Tokens', 'Cost'];
const TARGETS = { passed: 0.95, requests: 1 / 3, tokens: 1 / 5 };

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const passes = (results: Result[]): number => results.filter(({ faults }) => faults.length === 0).length;
const sum = (results: Result[], figure: (typeof FIGURES)[number]): number =>
  results.reduce((total, result) => total + result[figure], 0);

const figuresOf = (results: Result[]): string[] =>
  FIGURES.map((figure) => (figure === 'dollars' ? `$${sum(results, figure).toFixed(3)}` : whole(sum(results, figure))));

export function verdictOf({ faults, isBroken }: Result): string {
  return faults.length === 0 ? 'passed' : `${isBroken ? 'BROKE' : 'FAILED'}: ${faults.join(' ').replace(/\s+/g, ' ')}`;
}

/** Shares of the baseline are taken over the tickets that both modes worked to their end. */
function targetRows(own: Result[], baseline: Result[]): string[][] {
  const row = (name: string, share: number, target: string, isMet: boolean): string[] => [
    name,
    percent(share),
    target,
    isMet ? 'met' : 'MISSED',
  ];
  const passed = passes(own) / own.length;
  const rows = [row('Passed', passed, `at least ${percent(TARGETS.passed)}`, passed >= TARGETS.passed)];
  const isShared = ({ ticket }: Result): boolean =>
    [own, baseline].every((results) => results.some((each) => each.ticket === ticket && !each.isBroken));
  const shared = own.filter(isShared);
  for (const figure of shared.length > 0 ? (['requests', 'tokens'] as const) : []) {
    const share = sum(shared, figure) / sum(baseline.filter(isShared), figure);
    const name = `Share of the baseline's ${figure}, on ${shared.length} tickets`;
    rows.push(row(name, share, `at most ${percent(TARGETS[figure])}`, share <= TARGETS[figure]));
  }
  return rows;
}

export function reportOf(results: Result[]): string {
  const [own, baseline] = MODES.map((mode) => results.filter((result) => result.mode === mode));
  const modes = [own, baseline].filter((each) => each.length > 0);
  return [
    ...modes.map((each) =>
      table(
        [each[0].mode, ...HEADS, 'Result'],
        each.map((result) => [result.ticket, ...figuresOf([result]), verdictOf(result)]),
      ),
    ),
    table(
      ['In all', 'Passed', ...HEADS],
      modes.map((each) => [each[0].mode, `${passes(each)} of ${each.length}`, ...figuresOf(each)]),
    ),
    ...(own.length > 0 ? [table(['Tabclerk', 'Measured', 'Target', ''], targetRows(own, baseline))] : []),
  ].join('\n\n');
}

function textOf(block: Block): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'thinking') return `(thinking) ${block.thinking}`;
  if (block.type === 'tool_use') return `→ ${block.name} ${JSON.stringify(block.input)}`;
  if (block.type !== 'tool_result') return JSON.stringify(block);
  return `← ${block.is_error ? 'ERROR ' : ''}${typeof block.content === 'string' ? block.content : JSON.stringify(block.content)}`;
}

/** The conversation as the endpoint last saw it. */
export function transcriptOf(result: Result, exchanges: Exchange[]): string {
  const { body, reply } = exchanges.at(-1) ?? {};
  return [
    `# ${result.ticket}, ${result.mode}`,
    verdictOf(result),
    ...exchanges.flatMap(({ error }) => (error ? `A request failed. ${error}` : [])),
    ...[...(body?.messages ?? []), ...(reply ? [reply] : [])].flatMap(({ role, content }) => [
      `## ${role}`,
      ...content.map(textOf),
    ]),
    '## The reply box',
    result.reply,
  ].join('\n\n');
}
