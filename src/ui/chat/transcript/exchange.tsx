import type { JSX } from 'preact';
import { Scroller } from '../scroller';
import type { CallStep } from './steps';

export function Exchange({ call: { input, result } }: { call: CallStep }): JSX.Element {
  const content = result?.content;
  const blocks =
    typeof content === 'string'
      ? [content]
      : content?.map((block) => {
          if (block.type === 'text') return block.text;
          return block.type === 'image' ? '(an image)' : JSON.stringify(block, null, 2);
        });
  return (
    <dl class="exchange">
      <dt>Asked</dt>
      <dd>
        <Scroller>
          <pre>{JSON.stringify(input, null, 2)}</pre>
        </Scroller>
      </dd>
      {blocks && <dt>Came back</dt>}
      {blocks && (
        <dd>
          <Scroller>
            <pre>{blocks.join('\n\n')}</pre>
          </Scroller>
        </dd>
      )}
    </dl>
  );
}
