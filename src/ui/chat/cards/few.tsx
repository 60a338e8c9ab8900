import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/button';

/** A card of rows that shows its `first` ones, and the rest on request. */
export function Few({ first, children: rows }: { first: number; children: JSX.Element[] }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <div class="card">
      {isWhole ? rows : rows.slice(0, first)}
      {!isWhole && rows.length > first && (
        <footer class="more">
          <Button small variant="quiet" onClick={() => setWhole(true)}>
            Show {rows.length - first} more
          </Button>
        </footer>
      )}
    </div>
  );
}
