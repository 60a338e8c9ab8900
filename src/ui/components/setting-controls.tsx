import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setting } from '../../store/setting';
import { type SettingState, useSetting } from '../use-setting';
import { Field, type FieldProps, type Labelled, Switch } from './field';

/** What every control of a setting shows: its error, and its lock. */
export function stateProps(state: SettingState<unknown>, hint: Labelled['hint']): Omit<Labelled, 'label'> {
  return {
    error: state.error,
    disabled: Boolean(state.lockedBy),
    hint: state.lockedBy ? `Set by ${state.lockedBy}.` : hint,
  };
}

type Bound<Value> = Pick<Labelled, 'label' | 'hint'> & { setting: Setting<Value> };

export function SettingSwitch({ setting, label, hint }: Bound<boolean>): JSX.Element {
  const state = useSetting(setting);
  return <Switch label={label} {...stateProps(state, hint)} checked={state.value} onChange={state.set} />;
}

type TextProps<Value> = Bound<Value> &
  Pick<FieldProps, 'rows' | 'placeholder' | 'inputMode'> & {
    parse(text: string): Value;
    format?(value: Value): string;
    /** Shown while the text does not fit the setting's schema. */
    invalid: string;
  };

/** Stores as the user types, so closing the page loses nothing. */
export function SettingField<Value>(props: TextProps<Value>): JSX.Element {
  const { setting, hint, parse, format = String, invalid, ...field } = props;
  const state = useSetting(setting);
  const [typed, setTyped] = useState<string>();
  const fits = (text: string): boolean => setting.schema.safeParse(parse(text)).success;
  return (
    <Field
      {...field}
      {...stateProps(state, hint)}
      {...(typed !== undefined && !fits(typed) && { error: invalid })}
      value={typed ?? format(state.value)}
      onInput={(text) => {
        setTyped(text);
        if (fits(text)) state.set(parse(text));
      }}
      onCommit={(text) => fits(text) && setTyped(undefined)}
    />
  );
}
