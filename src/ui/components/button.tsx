import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

type ButtonProps = Omit<JSX.IntrinsicElements['button'], 'class' | 'icon'> & {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  /** Ignores the second half of a double click, which may land on a button that the first half put there. */
  once?: boolean;
};

export function Button(props: ButtonProps): JSX.Element {
  const { variant = 'plain', once = variant === 'danger', small, icon: Icon, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      class={`button ${variant}${small ? ' small' : ''}${children ? '' : ' icon'}`}
      onClick={(event) => (once && event.detail > 1) || onClick?.(event)}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** `label` is its accessible name and its tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): JSX.Element {
  return <Button variant="quiet" aria-label={label} title={label} {...rest} />;
}
