import Big from 'big.js';
import jsep from 'jsep';
import { ToolError } from '../../agent/tool';
import { messageOf } from '../../shared/text';
import { apply, fromDecimal, type Method, power, type Quantity, SHOWN_DIGITS, sqrt, toDecimal } from './quantity';

const EXPRESSION_LIMIT = 5000;
const NESTING_LIMIT = 100;
/** A sum runs in the worker, which answers nobody meanwhile. */
const TIME_LIMIT_MS = 500;

type Node =
  | { type: 'Literal'; value: unknown; raw: string }
  | { type: 'Group'; inner: Node }
  | { type: 'UnaryExpression'; operator: string; argument: Node }
  | { type: 'BinaryExpression'; operator: string; left: Node; right: Node }
  | { type: 'CallExpression'; callee: { name?: string }; arguments: Node[] };

jsep.addBinaryOp('^', 11, true);
// jsep drops brackets, which alone tell (-2)^2 from -2^2.
jsep.hooks.add('gobble-token', function (env) {
  if (this.char === '(') env.node = { type: 'Group', inner: this.gobbleGroup() };
});

const unreadable = (): ToolError =>
  new ToolError('That sum could not be read.').advise(
    'Use only numbers like 1234.5, + - * / ^ %, brackets, sqrt, abs, floor, ceil, min, max and round(x, places).',
  );

const METHODS: Record<string, Method> = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'mod' };

function call(name: string | undefined, [first, ...rest]: Quantity[]): Quantity {
  if (!first) throw unreadable();
  const { value, digits } = first;
  if (name === 'min') return rest.reduce((least, next) => (next.value.lt(least.value) ? next : least), first);
  if (name === 'max') return rest.reduce((most, next) => (next.value.gt(most.value) ? next : most), first);
  if (name === 'round' && rest.length < 2) {
    const places = rest[0] ? toDecimal(rest[0]).value.toNumber() : 0;
    // A half goes away from zero.
    if (Number.isInteger(places) && places >= 0 && places <= SHOWN_DIGITS)
      return { value: value.abs().round(places).mul(value.s), digits };
    throw new ToolError(`round takes 0 to ${SHOWN_DIGITS} decimal places.`);
  }
  if (rest.length) throw unreadable();
  if (name === 'sqrt') return sqrt(first);
  if (name === 'abs' || name === 'floor' || name === 'ceil') return { value: value[name](), digits };
  if (name === 'percent') return apply('mul', first, fromDecimal(new Big('0.01')));
  throw unreadable();
}

const isPercent = (node: Node): boolean => node.type === 'CallExpression' && node.callee.name === 'percent';

function combine(node: Extract<Node, { type: 'BinaryExpression' }>, deadline: number): Quantity {
  const { operator, left, right } = node;
  if (operator === '^' && left.type === 'UnaryExpression') {
    return evaluate({ ...left, argument: { ...node, left: left.argument } }, deadline);
  }
  const meansTheSame = isPercent(left) || (left.type === 'Literal' && left.value === 1);
  if ('+-'.includes(operator) && isPercent(right) && !meansTheSame) {
    throw new ToolError('Adding a percentage is ambiguous.').advise('Write 80 * (1 + 15%) or 80 + 0.15.');
  }
  if (operator === '^') return power(evaluate(left, deadline), evaluate(right, deadline));
  const method = METHODS[operator];
  if (!method) throw unreadable();
  return apply(method, evaluate(left, deadline), evaluate(right, deadline));
}

function evaluate(node: Node, deadline: number): Quantity {
  if (performance.now() > deadline) throw new ToolError(`A sum may take up to ${TIME_LIMIT_MS / 1000} seconds.`);
  if (node.type === 'Literal' && typeof node.value === 'number') return fromDecimal(new Big(node.raw));
  if (node.type === 'Group') return evaluate(node.inner, deadline);
  if (node.type === 'BinaryExpression') return combine(node, deadline);
  if (node.type === 'CallExpression')
    return call(
      node.callee.name,
      node.arguments.map((each) => evaluate(each, deadline)),
    );
  if (node.type === 'UnaryExpression' && node.operator === '+') return evaluate(node.argument, deadline);
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const { value, digits } = evaluate(node.argument, deadline);
    return { value: value.neg(), digits };
  }
  throw unreadable();
}

const GROUPED_THOUSANDS = /(?<![\d.])[1-9]\d{0,2}(?:,\d{3})+(?!\d)/g;

/** From arithmetic as people write it to what the parser reads. */
function tidy(expression: string): string {
  // Superscripts first: NFKC would turn 5² into 52.
  const text = expression
    .replace(/[⁰¹²³⁴-⁹]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .toLowerCase();
  if (/min|max/.test(text) && text.match(GROUPED_THOUSANDS)) {
    throw new ToolError('A comma in that sum is ambiguous.').advise(
      'In min and max, put a space after each comma and leave out thousands separators.',
    );
  }
  const currencies = new Set(text.match(/\p{Sc}/gu));
  if (currencies.size > 1) {
    throw new ToolError(`This mixes ${[...currencies].join(' and ')}. Convert the amounts to one currency first.`);
  }
  return text
    .replace(GROUPED_THOUSANDS, (number) => number.replaceAll(',', ''))
    .replace(/\p{Sc}|=\s*$/gu, '')
    .replace(/[×·]|\bof\b/g, '*')
    .replaceAll('**', '^')
    .replaceAll('÷', '/')
    .replace(/[−–]/g, '-')
    .replace(/(?<![\w.])([\d.]+)(?:%(?!\s*[\d.(])|\s+%(?!\s*[-\d.(]))/g, 'percent($1)');
}

function parse(expression: string): Node {
  if (expression.length > EXPRESSION_LIMIT) {
    throw new ToolError(`An expression may have up to ${EXPRESSION_LIMIT} characters.`);
  }
  const text = tidy(expression);
  let depth = 0;
  for (const character of text) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth > NESTING_LIMIT) throw new ToolError(`Brackets may nest up to ${NESTING_LIMIT} deep.`);
  }
  // The parser would take a space between two arguments for a comma.
  if (/[\d.)]\s+[\w.(]/.test(text)) throw new ToolError('An operator is missing between two numbers.');
  try {
    return jsep(text) as Node;
  } catch (error) {
    throw new ToolError(`The expression cannot be read: ${messageOf(error)}.`);
  }
}

export function calculate(expression: string): { value: string; exact: boolean } {
  const { value, exact } = toDecimal(evaluate(parse(expression), performance.now() + TIME_LIMIT_MS));
  return { value: exact || Math.abs(value.e) < SHOWN_DIGITS ? value.toFixed() : value.toExponential(), exact };
}
