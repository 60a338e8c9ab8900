const yes = { supported: true };
const no = { supported: false };

function model(id, name, isCurrent) {
  const current = isCurrent ? yes : no;
  return {
    type: 'model',
    id,
    display_name: name,
    line: id.split('-')[1],
    lifecycle: 'active',
    created_at: '2026-10-01T00:00:00Z',
    retires_at: null,
    max_input_tokens: isCurrent ? 1_000_000 : 200_000,
    max_tokens: isCurrent ? 128_000 : 64_000,
    capabilities: {
      thinking: { supported: true, types: { adaptive: current, enabled: isCurrent ? no : yes } },
      context_management: { supported: true, clear_tool_uses_20250919: yes, compact_20260112: current },
    },
  };
}

export const MODELS = [
  model('claude-opus-5-6', 'Claude Opus 5.6', true),
  model('claude-sonnet-5-6', 'Claude Sonnet 5.6', true),
  model('claude-haiku-5-5', 'Claude Haiku 5.5', true),
  model('claude-haiku-4-5', 'Claude Haiku 4.5', false),
];
