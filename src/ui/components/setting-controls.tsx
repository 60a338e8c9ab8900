import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setting } from '../../store/setting';
import { type SettingState, useSetting } from '../use-setting';
import { Field, type FieldProps, type Labelled, Switch } from './field';

/** A control’s error and lock. Until it has loaded, a change would replace values unseen. */
export function stateProps(state: SettingState<unknown>, hint: Labelled['hint']): Omit<Labelled, 'label'> {
  return {
    error: state.error,
    disabled: Boolean(state.lockedBy) || !(state.isLoaded || state.error),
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

/** Stores as the user types, so closing the page loses nothing. A refused text leaves the value as it was before. */
export function SettingField<Value>(props: TextProps<Value>): JSX.Element {
  const { setting, hint, parse, format = String, invalid, ...field } = props;
  const state = useSetting(setting);
  const [edit, setEdit] = useState<{ text: string; before: Value }>();
  const fits = (text: string): boolean => setting.schema.safeParse(parse(text)).success;
  const isRefused = edit !== undefined && !fits(edit.text);
  return (
    <Field
      {...field}
      {...stateProps(state, hint)}
      {...(isRefused && { error: invalid })}
      value={edit?.text ?? format(state.value)}
      onInput={(text) => {
        // On the way to "5,000", "5" was stored.
        const before = edit && !isRefused ? edit.before : state.value;
        setEdit({ text, before });
        state.set(fits(text) ? parse(text) : before);
      }}
      onCommit={(text) => fits(text) && !state.error && setEdit(undefined)}
    />
  );
}
