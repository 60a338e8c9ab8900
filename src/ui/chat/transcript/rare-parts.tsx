import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lazy } from '../lazy';
import { drawing } from '../state/screen';

/** Most turns show none of these, so each loads when it is needed. The log is busy until it is drawn. */
function rarePart<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => JSX.Element {
  const Part = lazy(load);
  return (props) => {
    const isLoaded = Part.isLoaded();
    useLayoutEffect(() => {
      if (isLoaded) return;
      drawing.value += 1;
      return () => {
        drawing.value -= 1;
      };
    }, [isLoaded]);
    return <Part {...props} />;
  };
}

export const ActionButtons = rarePart(async () => (await import('../actions/buttons')).ActionButtons);
export const Approval = rarePart(async () => (await import('./approval')).Approval);
export const Countdown = rarePart(async () => (await import('./problem')).Countdown);
export const Exchange = rarePart(async () => (await import('./exchange')).Exchange);
export const GrantButton = rarePart(async () => (await import('./grant-button')).GrantButton);
export const OrderPage = rarePart(async () => (await import('../cards/order-page')).OrderPage);
export const OtherCard = rarePart(async () => (await import('../cards/other-card')).OtherCard);
export const ProblemView = rarePart(async () => (await import('./problem')).ProblemView);
export const SaveAction = rarePart(async () => (await import('../actions/save-button')).SaveAction);
export const TableCard = rarePart(async () => (await import('../cards/table')).TableCard);
export const TriageCard = rarePart(async () => (await import('../ticket/triage-card')).TriageCard);
