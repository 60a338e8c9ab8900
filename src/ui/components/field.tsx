import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Labelled {
  label: string;
  hint?: ComponentChildren;
  error?: string;
  disabled?: boolean;
  /** Buttons shown beside the control. */
  children?: ComponentChildren;
}

interface ControlAttributes {
  id: string;
  class: string;
  disabled?: boolean;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

type FrameProps = Labelled & { control(attributes: ControlAttributes): JSX.Element };

function Frame({ label, hint, error, disabled, children, control }: FrameProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        {control({ id, class: 'input', disabled, 'aria-describedby': `${id}-hint`, 'aria-invalid': Boolean(error) })}
        {children}
      </div>
      {error && (
        <p class="status error" role="alert">
          {error}
        </p>
      )}
      <p class="hint" id={`${id}-hint`} hidden={!hint}>
        {hint}
      </p>
    </div>
  );
}

export interface FieldProps extends Labelled {
  value: string;
  /** Every keystroke. */
  onInput(value: string): void;
  /** Enter, or leaving the field. */
  onCommit?(value: string): void;
  placeholder?: string;
  /** Makes it a text area of this many lines. */
  rows?: number;
  type?: 'text' | 'password';
  inputMode?: 'decimal' | 'numeric' | 'url';
}

export function Field(props: FieldProps): JSX.Element {
  const { value, onInput, onCommit, placeholder, rows, type = 'text', inputMode, ...frame } = props;
  type Edit = { currentTarget: { value: string } };
  const commit = (event: Edit): void => onCommit?.(event.currentTarget.value);
  const shared = {
    value,
    placeholder,
    inputMode,
    dir: 'auto',
    autocomplete: 'off',
    onInput: (event: Edit) => onInput(event.currentTarget.value),
    onChange: commit,
    onBlur: commit,
  } as const;
  return (
    <Frame
      {...frame}
      control={(attributes) =>
        rows ? (
          <textarea {...attributes} {...shared} rows={rows} />
        ) : (
          <input {...attributes} {...shared} type={type as 'text'} spellcheck={false} />
        )
      }
    />
  );
}

export interface SelectProps<Value extends string> extends Labelled {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({ value, options, onChange, ...frame }: SelectProps<Value>): JSX.Element {
  return (
    <Frame
      {...frame}
      control={(attributes) => (
        <select {...attributes} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export interface SwitchProps extends Omit<Labelled, 'children'> {
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, error, disabled, checked, onChange }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <div class="switch">
      <div class="grow">
        <label for={id}>{label}</label>
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
        {error && (
          <p class="status error" role="alert">
            {error}
          </p>
        )}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        disabled={disabled}
        aria-describedby={`${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  );
}
