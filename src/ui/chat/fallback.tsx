import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** Shows `text` if its children cannot be drawn, so one bad message never takes the chat with it. */
export function Fallback({ text, children }: { text: string; children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? (
    <p class="unformatted" dir="auto">
      {text}
    </p>
  ) : (
    children
  );
}
