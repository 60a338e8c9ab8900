import { setTimeout as sleep } from 'node:timers/promises';

const pieces = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, 'gu')) ?? [];

function startAndDeltas(block, size) {
  switch (block.type) {
    case 'text':
      return [
        { type: 'text', text: '' },
        ...(block.citations ?? []).map((citation) => ({ type: 'citations_delta', citation })),
        ...pieces(block.text, size).map((text) => ({ type: 'text_delta', text })),
      ];
    case 'thinking':
      return [
        { type: 'thinking', thinking: '', signature: '' },
        ...pieces(block.thinking, size).map((thinking) => ({ type: 'thinking_delta', thinking })),
        { type: 'signature_delta', signature: block.signature },
      ];
    case 'tool_use':
    case 'server_tool_use': {
      const { json = JSON.stringify(block.input), ...rest } = block;
      return [
        { ...rest, input: {} },
        ...['', ...(json === '{}' ? [] : pieces(json, size))].map((partial_json) => ({
          type: 'input_json_delta',
          partial_json,
        })),
      ];
    }
    case 'compaction':
      return [
        { ...block, content: '' },
        { ...block, type: 'compaction_delta' },
      ];
    default:
      return [block];
  }
}

export function eventsFor({ content, stop_reason, usage, ...message }, size) {
  return [
    {
      type: 'message_start',
      message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    { type: 'ping' },
    ...content.flatMap((block, index) => {
      const [content_block, ...deltas] = startAndDeltas(block, size);
      return [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ];
    }),
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null, stop_details: null }, usage },
    { type: 'message_stop' },
  ];
}

export const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}  \n\n`;

/** Server-sent events, paced and broken as the reply asks. */
export function streamOf(events, { fault, hold, paceMs }, signal) {
  async function* chunks() {
    let deltas = 0;
    for (const event of events) {
      const isDelta = event.type === 'content_block_delta';
      const isAt = (after) => (isDelta && deltas === after) || (event.type === 'message_delta' && deltas <= after);
      if (hold && isAt(hold.after)) await hold.until;
      if (fault && isAt(fault.after)) {
        if (fault.kind === 'drop') throw new TypeError('terminated');
        if (fault.kind === 'error')
          yield frame({ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } });
        return;
      }
      if (isDelta && paceMs) await sleep(paceMs);
      if (isDelta) deltas += 1;
      yield frame(event);
    }
  }
  return ReadableStream.from(chunks()).pipeThrough(new TextEncoderStream(), { signal });
}
