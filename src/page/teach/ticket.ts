// A ticket's recipe, from what a user points at, and what it reads.
import { clip } from '../../shared/text';
import { editorNameOf, isEditor } from '../editor/editors';
import type { Recipe } from '../recipe/schema';
import { blockOf, exactPathFrom, pathOf, select, stepTo } from '../recipe/select';
import type { Preview } from '../records/preview';
import { readTicket } from '../ticket/read';
import { Box, findBoxes } from '../view/box';
import { textOf } from '../view/pieces';
import { boxOf } from './describe';

const LONGEST_EXCERPT = 200;
const LEVELS_TO_AN_EDITOR = 8;

/** In the order in which they are asked for. */
export const TICKET_PARTS = {
  rows: 'Click the text of the customer’s message.',
  id: 'Click the ticket’s number.',
  subject: 'Click its subject.',
  sender: 'Click the sender’s email address, or their name.',
  reply: 'Click the reply box.',
};

/** Names with digits are made anew for each ticket or release. */
const isLasting = (name: string | null | undefined): name is string => /^[A-Za-z_][A-Za-z_-]*$/.test(name ?? '');

function classOf({ element }: Box): string {
  const [first] = element.classList;
  return isLasting(first) ? `.${first}` : '';
}

/** By a name where it has one, since its place shifts as a thread grows. */
function selectorOf(box: Box, root: Box): string {
  const named = ['id', 'name'].flatMap((attribute) => {
    const value = box.element.getAttribute(attribute);
    return isLasting(value) ? `${stepTo(box)}[${attribute}="${value}"]` : [];
  });
  const fits = (selector: string): boolean => select(selector, root)[0] === box;
  return [...named, pathOf(box) + classOf(box)].find(fits) ?? exactPathFrom(root, box);
}

/** The whole of a message's text, of which one paragraph was clicked. */
function textAround(box: Box): Box {
  const { parent } = box;
  const isParagraph = (each: Box): boolean => /^(p|br|ul|ol|li|blockquote)$/.test(each.tag);
  return parent && isParagraph(box) && parent.children.every(isParagraph) ? textAround(parent) : box;
}

/** Throws, in the user's words, if the element cannot be that part. */
export function withTicketPart(recipe: Recipe | undefined, part: keyof typeof TICKET_PARTS, element: Element): Recipe {
  const root = new Box(document.body);
  const box = boxOf(element, root);
  const isBox = (each: Box): boolean => isEditor(each.element);
  const target =
    part === 'reply'
      ? (box.lineage.find(isBox) ??
        box.lineage.slice(0, LEVELS_TO_AN_EDITOR).flatMap((each) => findBoxes(each, isBox))[0])
      : box;
  if (!target) throw new Error('There is no box to write in there.');
  if (part !== 'reply' && !textOf(box)) throw new Error('There is no text there.');
  if (part === 'id' && !/\d/.test(textOf(box))) throw new Error('There is no number there.');
  if (recipe) return { ...recipe, [part]: selectorOf(target, root) };
  const text = textAround(blockOf(box));
  return { kind: 'ticket', rows: pathOf(text) + classOf(text) };
}

export function previewOfTicket(recipe: Recipe): Preview {
  const reading = readTicket([recipe]);
  if (!reading?.isTaught) throw new Error('It finds no messages on this page.');
  const { number, subject, sender, messages } = reading.ticket;
  const facts = Object.entries({
    Number: number,
    Subject: subject,
    Sender: [sender.name, sender.email, sender.phone].filter(Boolean).join(', '),
    Messages: String(messages.length),
    'First message': clip(messages[0]?.text ?? '', LONGEST_EXCERPT),
    'Reply box': reading.boxes.map(({ element }) => editorNameOf(element)).join(', '),
  });
  return {
    columns: facts.map(([label]) => label),
    rows: [facts.map(([, value]) => value || 'Not found')],
    count: 1,
    idColumn: undefined,
    controls: [],
    doubts: [],
  };
}
