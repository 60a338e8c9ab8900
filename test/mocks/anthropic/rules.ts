import { blocksOf, isThinking, sign } from './signature';

const ofType = (message, type) => blocksOf(message?.content).filter((block) => block.type === type);
const everyBlock = ({ messages }) =>
  messages
    .flatMap(({ content }) => blocksOf(content))
    .flatMap((block) => (block.type === 'tool_result' ? [block, ...blocksOf(block.content)] : block));
const hasDuplicates = (items) => new Set(items).size < items.length;

function* parameterFaults(body, model, betas) {
  for (const name of ['temperature', 'top_p', 'top_k']) if (name in body) yield `${name} is not supported`;
  if (!(body.max_tokens > 0 && body.max_tokens <= model.max_tokens)) yield 'max_tokens is out of range';
  if (['any', 'tool'].includes(body.tool_choice?.type)) yield 'forced tool use is not supported';
  if (body.thinking && !model.capabilities.thinking.types[body.thinking.type]?.supported)
    yield `thinking.type ${body.thinking.type} is not supported`;
  for (const { type } of body.context_management?.edits ?? []) {
    const beta = type === 'compact_20260112' ? 'compact-2026-01-12' : 'context-management-2025-06-27';
    if (!betas.includes(beta) || !model.capabilities.context_management[type]?.supported)
      yield `context_management: ${type} is not available`;
  }
  if (everyBlock(body).some(({ type }) => type === 'compaction') && !betas.includes('compact-2026-01-12'))
    yield 'compaction blocks need their beta';
  let breakpoints = 0;
  let isWellFormed = true;
  JSON.stringify(body, (key, value) => {
    if (key === 'cache_control' && value) breakpoints += 1;
    if (typeof value === 'string' && !value.isWellFormed()) isWellFormed = false;
    return value;
  });
  if (breakpoints > 4) yield 'at most 4 blocks may have cache_control';
  if (!isWellFormed) yield 'the request body is not valid JSON: no low surrogate in string';
}

function* toolFaults(body) {
  const { tools = [] } = body;
  const names = tools.map(({ name }) => name);
  if (hasDuplicates(names)) yield 'tool names must be unique';
  for (const { name, type = 'custom', input_schema: schema } of tools) {
    if (!/^[a-zA-Z0-9_-]{1,64}$/.test(name)) yield `tool name "${name}" does not match the pattern`;
    if (type !== 'custom') continue;
    if (schema?.type !== 'object') yield `${name}: input_schema.type must be object`;
    if (schema?.anyOf || schema?.oneOf || schema?.allOf)
      yield `${name}: input_schema does not support a top-level union`;
    if (/"nullable":(true|false)/.test(JSON.stringify(schema)))
      yield `${name}: input_schema has the nonstandard keyword nullable`;
  }
  if (tools.length > 0 && tools.every((tool) => tool.defer_loading)) yield 'at least one tool must not be deferred';
  const references = [];
  JSON.stringify([body.messages, tools], (_, value) => {
    if (value?.type === 'tool_reference') references.push(value.tool_name ?? value.name);
    return value;
  });
  for (const name of references) if (!names.includes(name)) yield `tool reference "${name}" names no declared tool`;
}

function* contentFaults(body) {
  const blocks = everyBlock(body);
  for (const block of blocks) {
    if (block.type === 'text' && !block.text?.trim()) yield 'text content blocks must be non-empty';
    if (block.type === 'tool_use' && (typeof block.input !== 'object' || !block.input))
      yield 'tool_use.input must be an object';
    if (block.type === 'image' && block.source.data.length > 10 * 1024 * 1024) yield 'image exceeds 10 MB';
    if (block.type !== 'tool_result') continue;
    if (block.is_error && !block.content?.length) yield 'tool_result with is_error must have content';
    const found = ofType(block, 'search_result').length;
    if (found > 0 && found < block.content.length) yield 'search results may not be mixed with other blocks';
  }
  const citable = blocks.filter(({ type }) => type === 'search_result' || type === 'document');
  if (new Set(citable.map((block) => block.citations?.enabled ?? false)).size > 1)
    yield 'citations must be on for all sources or none';
  if (hasDuplicates(blocks.filter(({ type }) => type === 'tool_use').map(({ id }) => id)))
    yield 'tool_use ids must be unique';
}

function* sequenceFaults({ messages }, paused) {
  if (messages[0]?.role !== 'user') yield 'the first message must be from the user';
  const last = messages.at(-1);
  if (last?.role === 'assistant' && !paused.has(JSON.stringify(last.content)))
    yield 'this model does not support prefill';
  const waitingServerCalls = new Set();
  for (const [index, message] of messages.entries()) {
    const blocks = blocksOf(message.content);
    const next = messages[index + 1];
    if (blocks.length === 0) yield `messages.${index}: content must not be empty`;
    if (message.role === 'assistant') {
      const answered = ofType(next, 'tool_result').map((result) => result.tool_use_id);
      for (const { id } of ofType(message, 'tool_use'))
        if (!answered.includes(id)) yield `messages.${index}: tool_use ${id} has no tool_result right after`;
      if (blocks.length > 0 && isThinking(blocks.at(-1)))
        yield `messages.${index}: the final block in an assistant message cannot be thinking`;
      if (ofType(message, 'document').length > 0)
        yield `messages.${index}: an assistant message cannot hold a document`;
      for (const block of blocks)
        block.type === 'server_tool_use'
          ? waitingServerCalls.add(block.id)
          : waitingServerCalls.delete(block.tool_use_id);
    } else if (message.role === 'user') {
      const asked = ofType(messages[index - 1], 'tool_use').map(({ id }) => id);
      const results = ofType(message, 'tool_result').map((result) => result.tool_use_id);
      if (results.some((id) => !asked.includes(id)) || hasDuplicates(results))
        yield `messages.${index}: unexpected tool_result`;
      if (blocks.slice(0, results.length).some(({ type }) => type !== 'tool_result'))
        yield `messages.${index}: tool results must come first`;
      if (waitingServerCalls.size > 0 && blocks.length > results.length)
        yield `messages.${index}: a server_tool_use has no result`;
      if (ofType(message, 'text').some((block) => block.citations?.length))
        yield `messages.${index}: user text cannot have citations`;
    } else if (messages[index - 1]?.role === 'assistant' || next?.role === 'user')
      yield `messages.${index}: misplaced system message`;
  }
}

function* signatureFaults(body) {
  for (const [index, { content }] of body.messages.entries()) {
    for (const [place, block] of blocksOf(content).filter(isThinking).entries()) {
      if ((block.signature ?? block.data) !== sign(body, body.messages.slice(0, index), block.thinking, place)) {
        yield `messages.${index}: this thinking block is bound to a different conversation`;
      }
    }
  }
}

/** The first reason the API would answer 400, if any. `paused` holds the replies that may be continued. */
export function faultIn(body, model, betas, paused) {
  for (const faults of [
    parameterFaults(body, model, betas),
    toolFaults(body),
    contentFaults(body),
    sequenceFaults(body, paused),
    signatureFaults(body),
  ]) {
    for (const fault of faults) return fault;
  }
}
