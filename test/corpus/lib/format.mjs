// Formatting is written out rather than left to Intl, whose output changes between Node versions.
export const pad = (number, width = 2) => String(number).padStart(width, '0');
export const group = (number, separator) => String(number).replace(/\B(?=(\d{3})+$)/g, separator);
export const amount = (cents, thousands, decimal) =>
  group(Math.floor(cents / 100), thousands) + decimal + pad(cents % 100);
export const ascii = (text) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/ß/g, 'ss')
    .replace(/[^a-z]/g, '');
export const list = (text) => text.split(',').map((item) => item.trim());
export const MONTHS = list('Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec');
