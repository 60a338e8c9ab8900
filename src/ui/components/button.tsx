import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

type ButtonProps = Omit<JSX.IntrinsicElements['button'], 'class' | 'icon'> & {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
};

export function Button({ variant = 'plain', small, icon: Icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${variant}${small ? ' small' : ''}${children ? '' : ' icon'}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** `label` is its accessible name and its tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): JSX.Element {
  return <Button variant="quiet" aria-label={label} title={label} {...rest} />;
}
