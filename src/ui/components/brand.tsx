import type { JSX } from 'preact';

export function Brand(): JSX.Element {
  return (
    <h1 class="brand">
      <img src="/icons/icon.svg" alt="" width="24" height="24" />
      Tabclerk
    </h1>
  );
}
