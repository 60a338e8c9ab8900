import { countries, type TCountryCode } from 'countries-list';
import alpha3 from 'countries-list/minimal/countries.2to3.min.json';

export interface Country {
  code: TCountryCode;
  name: string;
  capital: string;
  currencies: string[];
}

const LANGUAGES = 'en es fr de it pt nl pl sv da nb fi cs tr ru uk el ar he hi id vi th ja ko zh zh-Hant'.split(' ');

/** ISO 4217 lists these units of account beside the money that people use. */
const FUNDS = new Set(['BOV', 'CHE', 'CHW', 'CLF', 'COU', 'MXV', 'USN', 'USS', 'UYI', 'UYW']);

const CODES = Object.keys(countries) as TCountryCode[];

/** A place name without case, accents, punctuation or small words. */
export function foldName(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f.'’]/g, '')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word && word !== 'the')
    .map((word) => (word === 'saint' ? 'st' : word))
    .filter((word, index) => index === 0 || (word !== 'and' && word !== 'of'))
    .join(' ');
}

function listedNames(code: TCountryCode): string[] {
  const { name, native, alias = [] } = countries[code];
  return [name, native, ...alias].map(foldName);
}

function codesNamed(wanted: string): TCountryCode[] {
  const listed = CODES.filter((code) => [code, alpha3[code]].includes(wanted.toUpperCase()));
  if (listed.length) return listed;
  // Lists write "Korea, South".
  const sorted = (name: string): string => name.split(' ').sort().join(' ');
  const named = CODES.filter((code) => listedNames(code).map(sorted).includes(sorted(wanted)));
  if (named.length) return named;
  // Before other languages, in some of which "Congo" or "Korea" alone is one of the two.
  const partly = CODES.filter((code) => listedNames(code).some((name) => ` ${name} `.includes(` ${wanted} `)));
  if (partly.length > 1) return partly;
  for (const language of LANGUAGES) {
    const names = new Intl.DisplayNames(language, { type: 'region' });
    const translated = CODES.filter((code) => foldName(names.of(code) ?? '') === wanted);
    if (translated.length) return translated;
  }
  // One word of a name is enough only when it leads: "Bosnia" is a country, "Africa" is not.
  return partly.filter((code) => foldName(countries[code].name).startsWith(wanted));
}

/** Every country that a name, alias or ISO code can mean. */
export function findCountries(text: string): Country[] {
  const wanted = foldName(text);
  return (wanted ? codesNamed(wanted) : []).map((code) => {
    const { name, capital, currency } = countries[code];
    return { code, name, capital, currencies: currency.filter((unit) => !FUNDS.has(unit)) };
  });
}
