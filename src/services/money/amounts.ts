import Big from 'big.js';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';

/** Models write amounts both ways. */
export const amountInput = z.union([z.string(), z.number()]);

/** Refuses "1,234" and "12,50" rather than guess whose separator that is. */
export function parseAmount(amount: string | number): Big {
  const text = String(amount).trim();
  const plain = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+|,\d{3})$/.test(text) ? text.replaceAll(',', '') : text;
  if (!/^-?(\d{1,18}(\.\d{1,18})?|\.\d{1,18})$/.test(plain)) {
    throw new ToolError(`"${text}" is not a plain amount.`).advise('Write it like 1234.50.');
  }
  return new Big(plain);
}

export function parseCurrency(currency: string): string {
  const code = currency.trim().toUpperCase();
  if (!/^[A-Z]{3}$/.test(code)) throw new ToolError(`"${currency}" is not a three-letter currency code such as USD.`);
  return code;
}

export function decimalsOf(amount: Big): number {
  return Math.max(0, amount.c.length - amount.e - 1);
}

/** The decimals that prices usually show. Payment services have their own rules. */
export function usualDecimals(currency: string): number {
  return new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2;
}

/** "12.50 USD". It never rounds. */
export function formatMoney(amount: Big.BigSource, currency: string): string {
  const exact = new Big(amount);
  const decimals = decimalsOf(exact);
  return `${exact.toFixed(Math.max(decimals && 2, decimals, usualDecimals(currency)))} ${currency}`;
}

export function sum(amounts: readonly Big.BigSource[]): Big {
  return amounts.reduce<Big>((total, amount) => total.plus(amount), new Big(0));
}
