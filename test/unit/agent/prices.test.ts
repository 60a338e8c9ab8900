import { expect, test } from 'vitest';
import { spendOn } from '../../../src/agent/prices';
import { claudeOf } from '../../../src/shared/model-ids';

const usage = {
  input_tokens: 1000,
  cache_creation_input_tokens: 4000,
  cache_read_input_tokens: 80_000,
  output_tokens: 500,
};

test.each([
  ['claude-sonnet-5-6', 0.025],
  ['anthropic/claude-sonnet-5.5', 0.025],
  ['us.anthropic.claude-opus-5-6-v1:0', 0.05],
  ['claude-opus-5@20260601', 0.0825],
  ['claude-fable-5-2', 0.084],
  ['claude-haiku-5-5', 0.00165],
  ['claude-haiku-4-5-20251001', 0.0165],
  ['Claude-4.5-Haiku', 0.0165],
])('a cached round on %s costs $%d', (model, cost) => {
  expect(spendOn(model, { model, usage })).toEqual({ input: 85_000, output: 500, cost: expect.closeTo(cost, 8) });
});

test('a long prompt costs more on Haiku 5.5', () => {
  const long = { input_tokens: 200_000, output_tokens: 0 };
  expect(spendOn('claude-haiku-5-5', { usage: long }).cost).toBeCloseTo(0.1);
});

test('an alias is priced by the model that answered', () => {
  expect(spendOn('support', { model: 'claude-sonnet-5-6', usage }).cost).toBeCloseTo(0.025, 8);
});

test.each([
  ['claude-haiku-6', 0.0165],
  ['support', 0.165],
])('%s has no price, and counts for $%d', (model, atMost) => {
  expect(spendOn(model, { model, usage })).toMatchObject({ cost: null, atMost: expect.closeTo(atMost, 8) });
});

test.each(['openai/gpt-5.6', 'claude', 'qwen3-27b-claude-4.6-opus-distilled'])('%s is not Claude', (id) => {
  expect(claudeOf(id)).toBeUndefined();
});
