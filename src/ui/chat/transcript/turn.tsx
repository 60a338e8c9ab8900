import { Info } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BoundTab } from '../../../shared/card';
import { Fallback } from '../fallback';
import { SourceLink } from '../link';
import { Markdown } from '../markdown/markdown';
import { isBusy, live, pending } from '../state/session';
import { AnswerActions } from './answer-actions';
import { CallView } from './call';
import { Countdown, ProblemView } from './rare-parts';
import { type Step, stepsOf, type Turn, UNSHOWABLE } from './steps';
import { UserMessage } from './user-message';

export function Working(): JSX.Element {
  return (
    <div class="working" aria-hidden>
      <i />
      <i />
      <i />
    </div>
  );
}

interface StepProps {
  step: Step;
  tab: BoundTab | undefined;
  isRunning: boolean;
  isLast: boolean;
}

function StepView({ step, tab, isRunning, isLast }: StepProps): JSX.Element {
  switch (step.type) {
    case 'call':
      return <CallView call={step} tab={tab} isRunning={isRunning} />;
    case 'problem':
      return <ProblemView problem={step.problem} isCurrent={isLast && !isRunning} />;
    case 'notice':
      return (
        <p class="status">
          <Info aria-hidden />
          {step.text}
        </p>
      );
    case 'thinking':
      return (
        <details class="thinking">
          <summary>Thinking</summary>
          <p dir="auto">{step.text}</p>
        </details>
      );
    default:
      return (
        <div class={step.type === 'remark' ? 'text' : step.type}>
          <Fallback text={step.text}>
            <Markdown text={step.type === 'text' ? step.marked : step.text} />
          </Fallback>
          {step.type === 'partial' && <p class="badge brass">Unfinished</p>}
          {step.type === 'text' && step.sources.length > 0 && (
            <ol class="sources" aria-label="Sources">
              {step.sources.map((source, index) => (
                <li key={index}>
                  <SourceLink {...source} />
                </li>
              ))}
            </ol>
          )}
        </div>
      );
  }
}

function liveSteps(): Step[] {
  const { text, thinking } = live.value ?? {};
  const steps: Step[] = thinking ? [{ type: 'thinking', text: thinking }] : [];
  return text ? [...steps, { type: 'text', text, marked: text, sources: [] }] : steps;
}

export function TurnView({ turn, isLast }: { turn: Turn; isLast: boolean }): JSX.Element {
  const isRunning = isLast && isBusy.value;
  const saved = useMemo(() => stepsOf(turn.entries), [turn]);
  const steps = isRunning ? [...saved, ...liveSteps()] : saved;
  const last = turn.entries.at(-1);
  const final = steps.at(-1);
  const isWaitingForCall = steps.some((step) => step.type === 'call' && !step.result);
  // A streamed step and the saved one that replaces it have the same key, so nothing is drawn twice.
  const counts: Record<string, number> = {};
  const keyOf = ({ type }: Step): string => {
    const kind = type === 'partial' ? 'text' : type;
    counts[kind] = (counts[kind] ?? 0) + 1;
    return `${kind}${counts[kind]}`;
  };

  return (
    <div class="turn">
      <UserMessage entry={turn.user} index={turn.index} />
      {steps.map((step) => (
        <Fallback key={keyOf(step)} text={step.type === 'text' ? step.text : UNSHOWABLE}>
          <StepView step={step} tab={turn.user.tab} isRunning={isRunning} isLast={isLast && step === final} />
        </Fallback>
      ))}
      {isRunning && last?.kind === 'wait' && !live.value?.text && (
        <Countdown problem={last.problem} until={last.until} />
      )}
      {isRunning && (pending.value || !isWaitingForCall) && <Working />}
      {!isRunning && final?.type === 'text' && (
        <AnswerActions text={final.text} tab={turn.user.tab} turn={isLast ? turn : undefined} />
      )}
    </div>
  );
}
