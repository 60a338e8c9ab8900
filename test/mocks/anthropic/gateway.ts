import { apiError, mockAnthropic } from './index';
import { MODELS } from './models';

interface Habits {
  /** The only header in which it looks for the key. */
  reads?: 'authorization' | 'x-api-key';
  /** Its name for each of Anthropic's models. */
  spell?(id: string): string;
  /** The ids of a list that it shows to anyone. Without them, it refuses the list. */
  lists?: string[];
  /** Fields that it takes for extra inputs, wherever they stand. It names one at a time. */
  refuses?: string[];
}

/** The Anthropic mock, behind the habits of gateways that cannot run here. */
export function mockGateway({ reads = 'authorization', spell = (id) => id, lists, refuses = [] }: Habits = {}) {
  const api = mockAnthropic();
  api.models = MODELS.map((model) => ({ ...model, id: spell(model.id) }));
  const refused: string[] = [];
  async function handle(request: Request): Promise<Response> {
    if (request.method === 'GET') {
      return lists ? Response.json({ data: lists.map((id) => ({ id })) }) : apiError(403, 'permission_error', 'No');
    }
    const body = await request.text();
    const extra = refuses.find((field) => body.includes(`"${field}":{`));
    if (extra) {
      refused.push(extra);
      return Response.json({ error: { message: `${extra}: Extra inputs are not permitted` } }, { status: 400 });
    }
    const headers = new Headers(request.headers);
    headers.delete(reads === 'x-api-key' ? 'authorization' : 'x-api-key');
    return api.handle(new Request(request.url, { method: 'POST', headers, body }));
  }
  return { api, refused, handle };
}
