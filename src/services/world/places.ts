import { ToolError } from '../../agent/tool';
import { findCountries, foldName } from './countries';
import { type Place, searchPlaces } from './open-meteo';

/** As written in addresses in the United States, Canada and Australia. Many are also country codes. */
const REGIONS = (
  'al Alabama,ak Alaska,az Arizona,ar Arkansas,ca California,co Colorado,ct Connecticut,de Delaware,' +
  'dc District of Columbia,fl Florida,ga Georgia,hi Hawaii,id Idaho,il Illinois,in Indiana,ia Iowa,ks Kansas,' +
  'ky Kentucky,la Louisiana,me Maine,md Maryland,ma Massachusetts,mi Michigan,mn Minnesota,ms Mississippi,' +
  'mo Missouri,mt Montana,ne Nebraska,nv Nevada,nh New Hampshire,nj New Jersey,nm New Mexico,ny New York,' +
  'nc North Carolina,nd North Dakota,oh Ohio,ok Oklahoma,or Oregon,pa Pennsylvania,ri Rhode Island,' +
  'sc South Carolina,sd South Dakota,tn Tennessee,tx Texas,ut Utah,vt Vermont,va Virginia,wa Washington,' +
  'wv West Virginia,wi Wisconsin,wy Wyoming,ab Alberta,bc British Columbia,mb Manitoba,nb New Brunswick,' +
  'nl Newfoundland and Labrador,ns Nova Scotia,on Ontario,pe Prince Edward Island,qc Quebec,sk Saskatchewan,' +
  'act Australian Capital Territory,nsw New South Wales,nt Northern Territory,qld Queensland,sa South Australia,' +
  'tas Tasmania,vic Victoria,wa Western Australia'
).split(',');

const NAMESAKES_SHOWN = 4;
/** These tools need no approval, so they must not carry a page's text to an outside service. */
const PLACE_LIMIT = 120;

export const isCapital = (place: Place): boolean => place.feature_code === 'PPLC';

export const isSettlement = (place: Place): boolean => place.feature_code?.startsWith('PPL') ?? false;

export function fullName({ name, admin1, country }: Place): string {
  return [...new Set([name, admin1, country])].filter(Boolean).join(', ');
}

function liesIn(area: string): (place: Place) => boolean {
  const wanted = foldName(area);
  const spelledOut = REGIONS.filter((region) => region.startsWith(`${wanted} `));
  const names = [wanted, ...spelledOut.map((region) => foldName(region.slice(wanted.length)))];
  const codes: string[] = findCountries(area).map(({ code }) => code);
  return ({ country_code = '', admin1 = '', admin2 = '' }) =>
    codes.includes(country_code) || names.includes(foldName(admin1)) || names.includes(foldName(admin2));
}

async function search(
  name: string,
  areas: string[],
  country: string | undefined,
  signal: AbortSignal,
): Promise<Place[]> {
  const named = findCountries(country ?? '');
  // What is given as the country may be a part of one, such as Scotland.
  const tests = (country && !named.length ? [...areas, country] : areas).map(liesIn);
  const within = async (code?: string, query = name): Promise<Place[]> =>
    (await searchPlaces(query, code, signal)).filter((place) => tests.every((test) => test(place)));
  const anywhere = named.length ? [] : await within();
  if (anywhere.length) return anywhere;
  // A small town can be missing from the first hundred of its name worldwide.
  const countries = named.length ? named : findCountries(areas.at(-1) ?? '');
  const inCountries = (await Promise.all(countries.map(({ code }) => within(code)))).flat();
  // And from the first hundred in its country. The service knows a region only by its exact name, so this comes last.
  return inCountries.length || !areas[0] ? inCountries : within(named[0]?.code, `${name}, ${areas[0]}`);
}

/** The likeliest place for "Paris" or "Paris, TX", with a note that names its namesakes. */
export async function findPlace(
  location: string,
  country: string | undefined,
  signal: AbortSignal,
): Promise<{ place: Place; notes: string[] }> {
  if (location.length > PLACE_LIMIT) throw new ToolError(`A place’s name can have up to ${PLACE_LIMIT} characters.`);
  const [name = '', ...rest] = location.split(/[,，、]/).flatMap((part) => part.trim().replace(/\s+/g, ' ') || []);
  // An address from an order has a postcode beside its region.
  const areas = rest.flatMap((area) => area.replace(/\S*\d\S*/g, '').trim() || []);
  const found = await search(name, areas, country?.trim(), signal);
  const ranked = found.some(isSettlement) ? found.filter(isSettlement) : found;
  const names = [name, ranked[0]?.name ?? ''].map(foldName);
  const namesakes = ranked.filter((place) => names.includes(foldName(place.name)));
  const place = namesakes.find(isCapital) ?? namesakes[0];
  if (!place) {
    const asked = [location, country].filter(Boolean).join(', ');
    throw new ToolError(`No place was found for "${asked}".`).advise('Write it as "City" or "City, Region, Country".');
  }
  const others = [...new Set(namesakes.map(fullName))].filter((other) => other !== fullName(place));
  return { place, notes: others.length ? [`Also by this name: ${others.slice(0, NAMESAKES_SHOWN).join('; ')}.`] : [] };
}
