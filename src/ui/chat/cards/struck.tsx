import type { JSX } from 'preact';

const STRUCK = /~~(.+?)~~/gs;

/** A page's text, in which `~~` stands round what the page strikes out. */
export function PageText({ text }: { text: string }): JSX.Element {
  return <>{text.split(STRUCK).map((part, index) => (index % 2 ? <s key={index}>{part}</s> : part))}</>;
}

/** What still holds of a value. One that is struck out whole keeps its marks, so that it is not taken to hold. */
export function standing(value: string): string {
  return value.replace(STRUCK, '').trim() || value;
}
