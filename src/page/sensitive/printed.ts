// Secrets that a page prints as text, known by the name before them.
const CODE_NAME = '(?:cv[vc]2?|ccv|(?:card )?security code|prüfnummer|cryptogramme)';
const PASSWORD_NAME = '(?:password|passwort|kennwort|mot de passe|contraseña|senha|wachtwoord)';
const CODE = String.raw`\d{3,4}(?![\p{L}\p{N}]|[.,/-]\d)`;
// One word with a digit or a sign in it, so that "Password: reset" and "Password: Forgotten?" stay.
const PASSWORD = String.raw`(?=[^\s|]{0,64}[\d@#$%&*_])[^\s|\[][^\s|]{3,}`;
const HIDDEN = '•••';

const NAMED = new RegExp(
  String.raw`(\b${CODE_NAME}(?: is)?[\s:|#]{1,4})${CODE}|(\b${PASSWORD_NAME}(?: ?:\s{0,2}(?:\| )?| is:? | \| ))${PASSWORD}`,
  'giu',
);
const NAME = new RegExp(`(?:${CODE_NAME}|${PASSWORD_NAME}):?$`, 'iu');

export function hidePrintedSecrets(text: string, label = ''): string {
  const lead = NAME.test(label) ? `${NAME.exec(label)?.[0].replace(':', '')}: ` : '';
  return (lead + text).replace(NAMED, `$1$2${HIDDEN}`).slice(lead.length);
}
