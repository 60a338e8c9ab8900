// A reply as its approval and the action log show it.
import type { BoundTab, BoundTicket, Fact, Preview } from '../../shared/card';
import { boxName, type Editor, type Placement, titleOf } from './reply';

function factsOf(ticket: BoundTicket, editor: Editor): Fact[] {
  const { kind, audience, name } = editor;
  const note =
    kind === 'opener'
      ? `Closed now: “${name}” is pressed to open it`
      : { public: undefined, internal: 'Not sent to the customer', unknown: 'The page does not say who reads it' }[
          audience ?? 'unknown'
        ];
  return [
    { label: 'Ticket', value: titleOf(ticket) },
    { label: audience === 'internal' ? 'Customer' : 'To', value: ticket.recipient ?? 'Not shown on the page' },
    { label: 'Box', value: boxName(editor), note },
  ];
}

export function previewOfReply(tab: BoundTab | undefined, { ticket, editor, reply }: Placement): Preview {
  const site = { label: 'Site', value: tab?.origin ?? '' };
  const warnings = [
    ticket && !tab?.ticket && 'This reply was not written for this ticket, which opened later.',
    ticket && editor.kind === 'other' && 'This does not look like the ticket’s reply box.',
  ];
  return {
    title: editor.kind === 'opener' ? 'Open the reply box and insert this reply' : 'Insert this reply',
    warning: warnings.filter(Boolean).join(' ') || undefined,
    facts: ticket ? [...factsOf(ticket, editor), site] : [site, { label: 'Editor', value: editor.name }],
    text: reply.text,
    about: { done: editor.audience === 'internal' ? 'Inserted a note' : 'Inserted a reply' },
  };
}
