import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import type { McpLogin } from '../../../store/settings/mcp';
import { Field, Select } from '../../components/field';
import { SecretField } from '../../components/secret-field';

const LOGINS = [
  { value: 'oauth', label: 'Sign in (OAuth)' },
  { value: 'bearer', label: 'Bearer token' },
  { value: 'none', label: 'None' },
] as const;

interface Props {
  login: McpLogin;
  /** Shown in the fields of secrets. */
  placeholder?: string;
  onChange(part: Partial<McpLogin>): void;
}

export function LoginFields({ login, placeholder, onChange }: Props): JSX.Element {
  const { auth, token = '', clientId = '', clientSecret = '' } = login;
  return (
    <>
      <Select label="Login" value={auth} options={LOGINS} onChange={(auth) => onChange({ auth })} />
      {auth === 'bearer' && (
        <SecretField label="Token" placeholder={placeholder} value={token} onInput={(token) => onChange({ token })} />
      )}
      {auth === 'oauth' && (
        <>
          <Field
            label="Client ID"
            hint={`Only if the server makes you register an app. Its redirect address is ${browser.identity.getRedirectURL()}`}
            value={clientId}
            onInput={(clientId) => onChange({ clientId })}
          />
          <SecretField
            label="Client secret"
            hint="Only if that app has one, as HubSpot’s do."
            placeholder={placeholder}
            value={clientSecret}
            onInput={(clientSecret) => onChange({ clientSecret })}
          />
        </>
      )}
    </>
  );
}
