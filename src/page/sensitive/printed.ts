// Secrets that a page prints as text: payment card numbers, and the codes and passwords that a name stands before.
import { findPaymentCards } from './payment-cards';
import { CODE_NAME, PASSWORD_NAME } from './words';

export interface Secret {
  start: number;
  end: number;
  /** What stands in for it. */
  shown: string;
  isPaymentCard?: boolean;
}

const CODE = String.raw`\d{3,4}(?!\w|[.,/-]\d)`;
/** What people say of a password: "Password: reset", "my password is wrong". */
const STATE =
  '(?:reset|changed|expired|forgotten|forgot|lost|hidden|none|required|wrong|incorrect|correct|invalid|missing|unknown|cannot|please)';
/** How a sentence goes on after "is": "locked", "still failing". */
const PREDICATE = '(?:[a-z]{3,}ed|[a-z]{4,}ing|being|still|also|just|very|always|never|that|what|fine|right|weak)';
/** How a remark under the label begins: "Password: not set", "Password: last changed in May". */
const REMARK = String.raw`(?:reset|changed|expired|forgot(?:ten)?|last|not|please|cannot)(?![^\s|.,!?])`;
const NO_PASSWORD = String.raw`[a-z]+\?(?!\S)|\(hidden\)|[[•]`;
/** What a ticket is worked by: an order's number, an email address, a request. */
const OTHER_MATTER = String.raw`order\b|please\b|#\d|[a-z]{2,5}-\d{3}|\d{5}|[^\s@]+@\w[\w-]*\.\w`;
/** A passphrase runs on to the end of its clause or cell, a control, another label or other matter. */
const nextWord = (unless: string): string =>
  String.raw`(?<![.,;!?]) (?![[·]|\S+[:：](?!\S)|${OTHER_MATTER}|${unless})[^\s|]+`;
const QUOTED = '["“„«][^"“”»\\n]{4,80}["“”»]';
const UNDER_LABEL = String.raw`(?!${REMARK}|${STATE}[.,!?]?(?! ?[^\s|])|${NO_PASSWORD})(?:${QUOTED}|(?=[^\n|]{3,4}[^\s|])[^\s|]+(?:${nextWord('$')})*)`;
const IN_SENTENCE = String.raw`(?!(?:${STATE}|${PREDICATE})[.,!?]?(?![^\s|])|${NO_PASSWORD})(?:${QUOTED}|[^\s|]{4,}(?:${nextWord('(?:and|but|so|or|if|for|which|because|when) ')})*)`;
/** "Forgot password" is a subject. Plain words after it are the request, or the next cell's customer. */
const AFTER_SUBJECT = String.raw`(?<=\b(?:forgot(?:ten)?|lost) (?:my |your )?${PASSWORD_NAME}[\s:：|]{1,5})[a-z]+ [^\s|]|(?<=\breset ${PASSWORD_NAME}: )[a-z]{1,3} `;

const NAMED = new RegExp(
  [
    String.raw`${CODE_NAME}2?(?: is)?[\s:：|#]{1,4}(${CODE})`,
    String.raw`${PASSWORD_NAME}(?: ?[:：]\s{0,2}(?:\| ?)?| is: | \| ?)(?!${AFTER_SUBJECT})(${UNDER_LABEL})`,
    `${PASSWORD_NAME} is (${IN_SENTENCE})`,
    String.raw`^${PASSWORD_NAME}\n(?![^\n]* [^\n]*[.:?]$)(${UNDER_LABEL})$`,
  ].join('|'),
  'gim',
);

function namedSecrets(text: string, label: string): Secret[] {
  const lead = label && `${label.replace(/ ?[:：]$/, '')}: `;
  return [...(lead + text).matchAll(NAMED)].flatMap(({ 0: whole, 1: code, 2: labelled, 3: said, 4: line, index }) => {
    const end = index + whole.length - lead.length;
    const start = end - (code ?? labelled ?? said ?? line ?? '').length;
    return start < 0 ? [] : { start, end, shown: '•••' };
  });
}

/** In order, and none over another. `label` is what the page calls the text, if known. */
export function secretsIn(text: string, label = ''): Secret[] {
  const cards = findPaymentCards(text, label).map((card) => ({
    ...card,
    isPaymentCard: true,
    shown: `•••• ${card.digits.slice(-4)}`,
  }));
  const secrets: Secret[] = [];
  for (const secret of [...cards, ...namedSecrets(text, label)].sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

/** A stretch of a text, with a stand-in for each of the secrets that reach into it. */
export function without(secrets: Secret[], text: string, from = 0, to = text.length): string {
  let [kept, at] = ['', from];
  for (const { start, end, shown } of secrets) {
    if (end <= from || start >= to) continue;
    kept += text.slice(at, start) + shown;
    at = end;
  }
  return kept + text.slice(at, to);
}

/** Every text goes through this before it leaves the page. */
export const hideSecrets = (text: string, label = ''): string => without(secretsIn(text, label), text);
