import { ChevronRight } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import type { BoundTab, Card, Job } from '../../../shared/card';
import { clip } from '../../../shared/text';
import { labelOf } from '../call-label';
import { FixButton } from '../fix/button';
import { Link, SourceLink } from '../link';
import { Scroller } from '../scroller';
import { Facts } from './facts';
import { Few } from './few';
import { PageText } from './struck';

const FIRST_PASSAGES = 2;
const PASSAGE_PREVIEW = 180;
const INLINE_IMAGE = /^data:image\/(png|jpeg|webp|gif);base64,/;

interface Context {
  tab?: BoundTab;
  /** Draws the cards of a job's own calls. */
  View: ComponentType<{ card: Card }>;
}

function JobView({ job: { task, state, answer, calls }, tab, View }: Context & { job: Job }): JSX.Element {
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
            {card && <View card={card} />}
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
  ...context
}: Context & { card: Exclude<Card, { type: 'orders' | 'table' | 'triage' }> }): JSX.Element | null {
  switch (card.type) {
    case 'jobs':
      return (
        <div class="card">
          {card.jobs.map((job, index) => (
            <JobView key={index} job={job} {...context} />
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
