import type { JSX } from 'preact';
import type { BoundTab, Card } from '../../../shared/card';
import { Link } from '../link';
import { OtherCard, TableCard, TriageCard } from '../transcript/rare-parts';
import { Doubts } from './doubts';
import { Orders } from './orders';

function Body({ card, tab }: { card: Card; tab?: BoundTab }): JSX.Element | null {
  switch (card.type) {
    case 'orders':
      return <Orders {...card} />;
    case 'table':
      return <TableCard {...card} />;
    case 'triage':
      return <TriageCard rows={card.rows} />;
    default:
      return <OtherCard card={card} tab={tab} View={CardView} />;
  }
}

export function CardView({ card, tab, notesOnly }: { card: Card; tab?: BoundTab; notesOnly?: boolean }): JSX.Element {
  return (
    <>
      {card.type === 'orders' &&
        card.warnings?.map((warning) => (
          <p class="note danger" role="alert" key={warning}>
            {warning}
          </p>
        ))}
      {!notesOnly && <Body card={card} tab={tab} />}
      {'doubts' in card && <Doubts doubts={card.doubts} />}
      {'notes' in card &&
        card.notes?.map((note, index) => (
          <p class="hint" key={index}>
            {note}
          </p>
        ))}
      {card.type === 'orders' &&
        card.unsearched?.map(
          ({ name, href }) =>
            href && (
              <p class="hint" key={href}>
                Open <Link href={href}>{name}</Link>
              </p>
            ),
        )}
    </>
  );
}
