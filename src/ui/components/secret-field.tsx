import { Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from './button';
import { Field, type FieldProps } from './field';

type Props = Omit<FieldProps, 'type' | 'rows'> & {
  /** A value is already stored. It is never put back in the field. */
  isStored?: boolean;
};

export function SecretField({ isStored, placeholder, children, ...field }: Props): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <Field
      {...field}
      type={isShown ? 'text' : 'password'}
      placeholder={isStored ? 'Stored. Paste another to replace it' : placeholder}
    >
      <IconButton
        label="Show what I type"
        icon={isShown ? EyeOff : Eye}
        aria-pressed={isShown}
        onClick={() => setShown(!isShown)}
      />
      {children}
    </Field>
  );
}
