// Ways people type what a row shows.
const shiftDigits = (text, zero) => text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));

export const digits = (row) => String(row.number);
export const hashed = (row) => `#${row.number}`;
export const lower = (row) => row.id.toLowerCase();
export const spaced = (row) => row.id.replace(/[-/]/g, ' ');
export const joined = (row) => row.id.replace(/[-/ ]/g, '').toLowerCase();
export const fullWidth = (row) => shiftDigits(digits(row), 0xff10);
export const arabicDigits = (row) => shiftDigits(digits(row), 0x660);
export const email = (row) => row.email;
export const pastedEmail = (row) => ` ${row.email[0].toUpperCase()}${row.email.slice(1)} `;
export const unspacedName = (row) => row.customer.replace(/\s/g, '');
export const groupedTracking = (row) => row.tracking.toLowerCase().replace(/(.{4})(?=.)/g, '$1 ');
export const unaccented = (text) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ł', 'l').replaceAll('ı', 'i');
export const plainName = (row) => unaccented(row.customer);
