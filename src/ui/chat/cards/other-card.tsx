import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BoundTab, Card, Job } from '../../../shared/card';
import { clip } from '../../../shared/text';
import { labelOf } from '../call-label';
import { FixButton } from '../fix/button';
import { Link, SourceLink } from '../link';
import { Scroller } from '../scroller';
import { CardView } from './card';
import { Facts } from './facts';
import { Few } from './few';
import { PageText } from './struck';

const FIRST_PASSAGES = 2;
const PASSAGE_PREVIEW = 180;
const INLINE_IMAGE = /^data:image\/(png|jpeg|webp|gif);base64,/;

function JobView({ job: { task, state, answer, calls }, tab }: { job: Job; tab?: BoundTab }): JSX.Element {
  return (
    <details class="job">
      <summary>
        <ChevronRight aria-hidden class="chevron" />
        <bdi class="grow">{task}</bdi>
        <span class={`badge ${state}`}>{state}</span>
      </summary>
      {calls.map(({ name: tool, input, card }, index) => {
        const { name, detail } = labelOf(tool, input);
        return (
          <div class="call" key={index}>
            <p class="hint">
              <span class="name">{name}</span> <bdi>{detail}</bdi>
            </p>
            {card && <CardView card={card} />}
            {card && <FixButton tool={tool} card={card} tab={tab} />}
          </div>
        );
      })}
      <p class="prose" dir="auto">
        {answer || 'No answer yet.'}
      </p>
    </details>
  );
}

export function OtherCard({
  card,
  tab,
}: {
  card: Exclude<Card, { type: 'orders' | 'table' | 'triage' }>;
  tab?: BoundTab;
}): JSX.Element | null {
  switch (card.type) {
    case 'jobs':
      return (
        <div class="card">
          {card.jobs.map((job, index) => (
            <JobView key={index} job={job} tab={tab} />
          ))}
        </div>
      );
    case 'passages':
      if (card.passages.length === 0) return null;
      return (
        <Few first={FIRST_PASSAGES}>
          {card.passages.map(({ title, text, source }, index) => (
            <div class="passage" key={index}>
              <SourceLink title={title} address={source} />
              <p class="hint" dir="auto">
                {clip(text, PASSAGE_PREVIEW)}
              </p>
            </div>
          ))}
        </Few>
      );
    default:
      return (
        <div class="card">
          <header>
            <h2 dir="auto">{card.title}</h2>
          </header>
          {card.type === 'facts' && <Facts facts={card.facts} />}
          {card.type === 'facts' && Boolean(card.sources?.length) && (
            <footer class="hint">
              {card.sources?.map(({ name, href }, index) => (
                <span key={index}>
                  <Link href={href}>{name}</Link>
                </span>
              ))}
            </footer>
          )}
          {card.type === 'text' && card.text && (
            <Scroller>
              <p class="prose" dir="auto">
                <PageText text={card.text} />
              </p>
            </Scroller>
          )}
          {card.type === 'image' && INLINE_IMAGE.test(card.dataUrl) && (
            <img src={card.dataUrl} alt="What the model was shown" />
          )}
        </div>
      );
  }
}
