import { fold } from '../lexicon/fold';
import { TRACKING_WORD } from '../lexicon/words';

/** Numbers that any system could have issued count only where the record names the carrier. */
const CARRIERS = [
  { name: 'UPS', own: /^1Z[A-Z\d]{16}$/, url: 'https://www.ups.com/track?tracknum=' },
  {
    name: 'USPS',
    own: /^9[2-5]\d{20}$|^[A-Z]{2}\d{9}US$/,
    url: 'https://tools.usps.com/go/TrackConfirmAction?tLabels=',
  },
  { name: 'Royal Mail', own: /^[A-Z]{2}\d{9}GB$/, url: 'https://www.royalmail.com/track-your-item#/tracking-results/' },
  { name: 'FedEx', shared: /^(\d{12}|\d{15})$/, url: 'https://www.fedex.com/fedextrack/?trknbr=' },
  {
    name: 'DHL',
    own: /^(JJD\d{16,20}|00340\d{15})$/,
    shared: /^\d{10,20}$/,
    url: 'https://www.dhl.com/global-en/home/tracking.html?tracking-id=',
  },
];

/** The carrier's page for a tracking number. `record` is all the text of its order. */
export function carrierLink(label: string, value: string, record: string): { name: string; href: string } | undefined {
  const upper = fold(value).toUpperCase();
  if (!/\d[\d\s-]{8}|1[\s-]*Z/.test(upper)) return undefined;
  const numbers = [upper.replace(/[\s-]/g, ''), ...upper.split(/[^A-Z\d]+/)];
  const isTracking = TRACKING_WORD.test(fold(label));
  for (const { name, own, shared, url } of CARRIERS) {
    const isNamed = isTracking && record.toLowerCase().includes(name.toLowerCase());
    const number = numbers.find((each) => own?.test(each) || (isNamed && shared?.test(each)));
    if (number) return { name, href: url + number };
  }
  return undefined;
}
